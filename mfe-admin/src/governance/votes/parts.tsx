import { formatDateTime, voteEntryKinds, voteStates, type Vote, type VoteEntry } from '@cairn/contracts';
import { Badge, Button, PlainText, useDialog, type BadgeTone } from '@cairn/ui';
import type { ComponentProps, ReactNode } from 'react';

const TONES: Record<Vote['state'], BadgeTone> = {
  draft: 'outline',
  open: 'secondary',
  closed: 'caution',
  sealed: 'default',
  cancelled: 'outline',
};

export function VoteBadges({ of: { state, secret } }: { of: Vote }) {
  return (
    <>
      <Badge tone={TONES[state]}>{voteStates[state]}</Badge>
      {secret && <Badge icon="lock">Secret</Badge>}
    </>
  );
}

export function DialogButton({
  dialog,
  id,
  ...button
}: { dialog: string; id?: string } & ComponentProps<typeof Button>) {
  const { open } = useDialog();
  return <Button look="outline" {...button} onClick={() => open(dialog, id)} />;
}

/** Rare settings. An error among them unfolds it. */
export function Fold({ title, isOpen, children }: { title: string; isOpen?: boolean; children: ReactNode }) {
  return (
    <details className="vote-fold" open={isOpen}>
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}

export function Entries({ of }: { of: VoteEntry[] }) {
  return (
    <ol className="vote-entries">
      {of.map(({ id, kind, text, authorName, createdAt }) => (
        <li key={id}>
          <b>{voteEntryKinds[kind]}</b>
          <PlainText>{text}</PlainText>
          <p className="muted">{`Entered by ${authorName} on ${formatDateTime(createdAt)}`}</p>
        </li>
      ))}
    </ol>
  );
}
