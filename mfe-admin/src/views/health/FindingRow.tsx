import type { Finding } from '@cairn/contracts';
import { ArrowLink, Badge, Facts, type BadgeTone, type IconName, useCan } from '@cairn/ui';

const TOPICS: Record<Finding['topic'], string> = {
  database: 'Saving Changes',
  redis: 'Signing In',
  services: 'Pages',
  storage: 'Files',
  mail: 'Email',
  'mail-domain': 'Email Domain',
  bounces: 'Returned Email',
  address: 'Web Address',
  workers: 'Background Work',
  scans: 'Reading scans',
  backup: 'Backups',
  offsite: 'Off-Site Copies',
  restore: 'Weekly Backup Check',
};

const LOOKS: Record<Finding['state'], { tone: BadgeTone; icon: IconName; children: string }> = {
  ok: { tone: 'default', icon: 'check', children: 'Working' },
  warning: { tone: 'caution', icon: 'flag', children: 'Needs a look' },
  failure: { tone: 'destructive', icon: 'alert', children: 'Not working' },
  unknown: { tone: 'outline', icon: 'pause', children: 'Not checked' },
};

function Steps({ steps }: Required<Pick<Finding, 'steps'>>) {
  return (
    <>
      <ul className="finding-steps">
        {steps.map(({ text, record }) => (
          <li key={text}>
            <p>{text}</p>
            {record && (
              <Facts
                of={{ Type: 'TXT', Name: <code>{record.name}</code>, Value: <code>{record.value}</code> }}
              />
            )}
          </li>
        ))}
      </ul>
      {steps.some(({ record }) => record) && (
        <p className="muted">
          Many DNS pages add your domain to the name themselves. There, type only what comes before it, or @
          if nothing does.
        </p>
      )}
    </>
  );
}

export function FindingRow({
  finding: { topic, state, summary, detail, cure, steps },
}: {
  finding: Finding;
}) {
  const [setsUpMail, seesBackups] = [useCan('accounts'), useCan('backups')];
  return (
    <li>
      <div>
        <h2>{TOPICS[topic]}</h2>
        <Badge {...LOOKS[state]} />
      </div>
      <div>
        <p>{summary}</p>
        {steps && <Steps steps={steps} />}
        {(topic === 'mail' || topic === 'bounces') && setsUpMail && (
          <ArrowLink to="/admin/mail">See Email Setup</ArrowLink>
        )}
        {topic === 'backup' && seesBackups && <ArrowLink to="/admin/backups">See the Backups</ArrowLink>}
        {topic === 'offsite' && seesBackups && <ArrowLink to="/admin/backups">See Off-Site Copies</ArrowLink>}
        {state !== 'ok' && (
          <details>
            <summary>
              For whoever runs the site<span className="unseen">: {TOPICS[topic]}</span>
            </summary>
            <p>{detail}</p>
            {cure && (
              <p>
                <b>To mend:</b> {cure}
              </p>
            )}
          </details>
        )}
      </div>
    </li>
  );
}
