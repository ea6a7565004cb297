import type { BackupStanding } from '@cairn/contracts';
import { Icon } from '@cairn/ui';
import type { ReactNode } from 'react';

const ICONS = { ok: 'check', warning: 'flag', failure: 'alert', unknown: 'clock' } as const;

export function StandingCard({ state, summary, children }: BackupStanding & { children?: ReactNode }) {
  return (
    <div className={`card backup-standing backup-standing-${state}`}>
      <p role="status">
        <Icon name={ICONS[state]} /> <b>{summary}</b>
      </p>
      {children}
    </div>
  );
}
