import {
  documentKinds,
  downloadPath,
  formatDate,
  formatFileSize,
  holdReasons,
  standingLabel,
  type LibraryDocument,
} from '@cairn/contracts';
import { api, Badge, Button, useDialog, VisibilityBadge } from '@cairn/ui';
import { DeleteDialog } from '../../core/frame/DeleteDialog';
import { RecordButtons } from '../../core/frame/RecordButtons';
import { HistoryButton } from '../../core/frame/HistoryButton';

interface VersionProps {
  version: LibraryDocument;
  /** The public version that came before it. */
  earlier?: LibraryDocument;
}

function Version({ version, earlier }: VersionProps) {
  const { id, title, kind, date, standing, visibility, originalName, objectPath, fileSize, searchProblem } =
    version;
  const about = `${title}, ${formatDate(date)}`;
  const isPublic = visibility === 'public';

  return (
    <li>
      <p className="row">
        <b>{`Effective ${formatDate(date)}`}</b>
        {standing && (visibility !== 'board' || !earlier) && (
          <Badge tone={standing === 'in-force' ? 'default' : 'outline'}>
            {standingLabel(standing, kind)}
          </Badge>
        )}
        <VisibilityBadge of={visibility} />
      </p>
      <p>
        <a href={downloadPath(objectPath)} target="_blank" rel="noreferrer">
          {originalName}
        </a>{' '}
        <span className="muted file-size">{formatFileSize(fileSize)}</span>
      </p>
      {!isPublic && earlier && (
        <p className="notice">{`${visibility === 'owners' ? 'Visitors' : 'Residents'} cannot see this version, so for them it does not replace that of ${formatDate(earlier.date)}.`}</p>
      )}
      {version.hold && <p className="notice">{holdReasons[version.hold.reason]}</p>}
      {searchProblem && <p className="muted">{searchProblem}</p>}
      <RecordButtons id={id} about={about}>
        <HistoryButton id={id} about={about} />
      </RecordButtons>
      <DeleteDialog
        id={id}
        title="Delete Document"
        question="Delete a version only if it was added by mistake. One that has been replaced belongs on record."
        subject={about}
        run={() => api('DELETE /api/admin/library/:docId', { params: { docId: id } })}
        binId={id}
        success="Document deleted successfully"
        failure="Failed to delete document"
      >
        {isPublic && standing === 'in-force' && earlier && (
          <p>{`The version of ${formatDate(earlier.date)} will be shown as in force again.`}</p>
        )}
      </DeleteDialog>
    </li>
  );
}

/** `versions` has the newest first. */
export function VersionsCard({ newest, versions }: { newest: LibraryDocument; versions: LibraryDocument[] }) {
  const dialog = useDialog();
  return (
    <li className="card">
      <div className="heading">
        <div>
          <h2>{newest.title}</h2>
          <p className="muted">{documentKinds[newest.kind]}</p>
        </div>
        <Button
          look="outline"
          icon="upload"
          about={newest.title}
          onClick={() => dialog.open('version', newest.id)}
        >
          New Version
        </Button>
      </div>
      <ul className="versions">
        {versions.map((version, index) => (
          <Version
            key={version.id}
            version={version}
            earlier={versions.slice(index + 1).find(({ visibility }) => visibility === 'public')}
          />
        ))}
      </ul>
    </li>
  );
}
