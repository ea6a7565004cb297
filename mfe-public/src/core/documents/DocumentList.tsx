import { downloadPath, formatFileSize, holdReasons, type AttachedDocument } from '@cairn/contracts';
import { DocumentBadges, Icon, NewTabLink, PlainText } from '@cairn/ui';
import type { ReactNode } from 'react';

interface DocumentListProps {
  documents: AttachedDocument[];
  actions?: (document: AttachedDocument) => ReactNode;
}

export function DocumentList({ documents, actions }: DocumentListProps) {
  return (
    <ul className="documents">
      {documents.map((document) => {
        const { id, originalName, objectPath, fileSize, description, uploaderName, uploaderLastName } =
          document;
        return (
          <li key={id}>
            <div>
              <h3>
                <Icon name="file" /> {originalName}
              </h3>
              <p className="row byline">
                <DocumentBadges of={document} />
                <span>{`${formatFileSize(fileSize)} · Uploaded by ${uploaderName} ${uploaderLastName}`}</span>
              </p>
              {description && <PlainText>{description}</PlainText>}
              {document.hold && <p className="notice">{holdReasons[document.hold.reason]}</p>}
              {document.searchProblem && <p className="muted">{document.searchProblem}</p>}
            </div>
            <NewTabLink href={downloadPath(objectPath)} icon="download" about={originalName}>
              Download
            </NewTabLink>
            {actions?.(document)}
          </li>
        );
      })}
    </ul>
  );
}
