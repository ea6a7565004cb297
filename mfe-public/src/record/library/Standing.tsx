import { downloadPath, formatDate, standingLabel, type LibraryEntry } from '@cairn/contracts';
import { Badge } from '@cairn/ui';
import { Link } from 'react-router-dom';

const LOOKS = {
  'in-force': { tone: 'default', icon: 'check' },
  upcoming: { tone: 'secondary', icon: 'clock' },
  replaced: { tone: 'caution', icon: 'repeat' },
} as const;

export function StandingBadge({ entry: { standing, kind } }: { entry: LibraryEntry }) {
  return standing && <Badge {...LOOKS[standing]}>{standingLabel(standing, kind)}</Badge>;
}

function VersionLink({ to }: { to: NonNullable<LibraryEntry['nextVersion']> }) {
  return <a href={downloadPath(to.objectPath)}>{`${to.title} (${formatDate(to.date)})`}</a>;
}

/** What the document belongs to, or its other versions. */
export function Related({ entry }: { entry: LibraryEntry }) {
  const { belongsTo, standing, nextVersion, currentVersion } = entry;
  return (
    <>
      {belongsTo && (
        <p>
          {`${belongsTo.label}: `}
          <Link to={belongsTo.path}>{belongsTo.title}</Link>
        </p>
      )}
      {nextVersion && (
        <p>
          {standing === 'replaced' ? 'Replaced by ' : 'Will be replaced by '}
          <VersionLink to={nextVersion} />
        </p>
      )}
      {currentVersion && currentVersion.id !== nextVersion?.id && (
        <p>
          Today, go by <VersionLink to={currentVersion} />
        </p>
      )}
    </>
  );
}
