import {
  documentExtensionOf,
  documentKinds,
  downloadPath,
  formatDate,
  formatFileSize,
  standingLabel,
  type LibraryEntry,
} from '@cairn/contracts';
import { Badge, Icon, NewTabLink, PlainText } from '@cairn/ui';
import { Link } from 'react-router-dom';

const LOOKS = {
  'in-force': { tone: 'default', icon: 'check' },
  upcoming: { tone: 'secondary', icon: 'clock' },
  replaced: { tone: 'caution', icon: 'repeat' },
} as const;

function VersionLink({ to }: { to: NonNullable<LibraryEntry['nextVersion']> }) {
  return <a href={downloadPath(to.objectPath)}>{`${to.title} (${formatDate(to.date)})`}</a>;
}

function OtherVersions({ entry: { standing, nextVersion, currentVersion } }: { entry: LibraryEntry }) {
  return (
    <>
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

function Entry({ entry }: { entry: LibraryEntry }) {
  const { title, kind, date, standing, belongsTo, description, originalName, fileSize, objectPath } = entry;
  const facts = [
    standing ? `Effective ${formatDate(date)}` : formatDate(date),
    `${documentExtensionOf(originalName)?.toUpperCase() ?? 'File'}, ${formatFileSize(fileSize)}`,
  ];
  return (
    <li>
      <div>
        <h3>
          <Icon name="file" /> {title}
        </h3>
        <p className="row byline">
          {standing && <Badge {...LOOKS[standing]}>{standingLabel(standing, kind)}</Badge>}
          {kind !== 'other' && <Badge>{documentKinds[kind]}</Badge>}
          <span>{facts.join(' · ')}</span>
        </p>
        {description && <PlainText>{description}</PlainText>}
        {belongsTo && (
          <p>
            {`${belongsTo.label}: `}
            <Link to={belongsTo.path}>{belongsTo.title}</Link>
          </p>
        )}
        <OtherVersions entry={entry} />
      </div>
      <NewTabLink href={downloadPath(objectPath)} icon="download" about={`${title}, ${formatDate(date)}`}>
        Download
      </NewTabLink>
    </li>
  );
}

export function LibraryEntries({ entries }: { entries: LibraryEntry[] }) {
  return (
    <ul className="documents">
      {entries.map((entry) => (
        <Entry key={entry.id} entry={entry} />
      ))}
    </ul>
  );
}
