import type { LocalLink } from '@cairn/contracts';
import { api, Facts } from '@cairn/ui';
import { DeleteDialog } from '../../core/frame/DeleteDialog';
import { RecordButtons } from '../../core/frame/RecordButtons';
import { HistoryButton } from '../../core/frame/HistoryButton';

export function LinkCard({ link: { id, name, url, description, phone } }: { link: LocalLink }) {
  const address = (
    <a href={url} target="_blank" rel="noreferrer">
      {url}
    </a>
  );

  return (
    <li className="card">
      <h3>{name}</h3>
      {description && <p className="clamp">{description}</p>}
      <Facts inline of={{ 'Web address:': address, 'Phone:': phone }} />
      <RecordButtons id={id} about={name}>
        <HistoryButton id={id} about={name} />
      </RecordButtons>
      <DeleteDialog
        id={id}
        title="Delete Link"
        question="Are you sure you want to delete this link?"
        subject={name}
        run={() => api('DELETE /api/admin/local-links/:id', { params: { id } })}
        binId={id}
        success="Link deleted successfully"
        failure="Failed to delete link"
      />
    </li>
  );
}
