import {
  findDocumentExtension,
  documentKinds,
  downloadPath,
  formatDate,
  formatFileSize,
  type LibraryEntry,
} from '@cairn/contracts';
import { Badge, Icon, NewTabLink, PlainText, VisibilityBadge } from '@cairn/ui';
import { Related, StandingBadge } from './Standing';

function Entry({ entry }: { entry: LibraryEntry }) {
  const { title, kind, date, standing, description, originalName, fileSize, objectPath } = entry;
  const facts = [
    standing ? `Effective ${formatDate(date)}` : formatDate(date),
    `${findDocumentExtension(originalName)?.toUpperCase() ?? 'File'}, ${formatFileSize(fileSize)}`,
  ];
  return (
    <li>
      <div>
        <h3>
          <Icon name="file" /> {title}
        </h3>
        <p className="row byline">
          <StandingBadge entry={entry} />
          <VisibilityBadge of={entry.visibility} />
          {kind !== 'other' && <Badge>{documentKinds[kind]}</Badge>}
          <span>{facts.join(' · ')}</span>
        </p>
        {description && <PlainText>{description}</PlainText>}
        <Related entry={entry} />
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
