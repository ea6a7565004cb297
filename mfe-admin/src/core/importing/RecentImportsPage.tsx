import { DAYS_TO_UNDO_IMPORT, formatDateTime, importKinds, type RecentImport } from '@cairn/contracts';
import { apiQuery, Badge, Button, EmptyState, PagedList, PageHeading, useDialog, usePaging } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { formatCount } from './ImportSummary';
import { UndoImportDialog } from './UndoImportDialog';

const formatTitle = ({ kind, added, changed }: RecentImport) =>
  kind === 'balances'
    ? `Balances: ${formatCount(changed)} changed`
    : `${importKinds[kind]}: ${formatCount(added)} added${changed > 0 ? `, ${formatCount(changed)} changed` : ''}`;

const formatAction = (action: string, by: string | null, at: string) =>
  `${action} ${by ? `by ${by} ` : ''}on ${formatDateTime(at)}`;

function ImportCard({ item }: { item: RecentImport }) {
  const { id, importedAt, importedBy, undoneAt, undoneBy, canUndo } = item;
  const dialog = useDialog();
  return (
    <li className="card">
      <h2>{formatTitle(item)}</h2>
      {undoneAt && (
        <p className="row">
          <Badge tone={canUndo ? 'caution' : 'secondary'}>{canUndo ? 'Not all undone' : 'Undone'}</Badge>
        </p>
      )}
      <div className="muted">
        <p>{formatAction('Imported', importedBy, importedAt)}</p>
        {undoneAt && <p>{formatAction('Undone', undoneBy, undoneAt)}</p>}
      </div>
      {canUndo && (
        <div className="row edit-buttons">
          <Button
            look="quiet"
            icon="repeat"
            about={formatTitle(item)}
            onClick={() => dialog.open('undo', id)}
          >
            {undoneAt ? 'Undo the Rest' : 'Undo'}
          </Button>
        </div>
      )}
    </li>
  );
}

export function RecentImportsPage() {
  const paging = usePaging(20);
  const dialog = useDialog();
  const query = useQuery({
    ...apiQuery(['admin', 'imports', paging], (api) => api('GET /api/admin/imports', { query: paging })),
    gcTime: 0,
  });
  const chosen = query.data?.items.find(({ id }) => id === dialog.id);

  return (
    <>
      <PageHeading
        title="Recent Imports"
        subtitle={`An import can be undone for ${DAYS_TO_UNDO_IMPORT} days. Undo the newest first.`}
      />
      <PagedList query={query} paging={paging} failure="Failed to fetch imports">
        {(items) =>
          items.length === 0 ? (
            <EmptyState title="No recent imports">
              Import a calendar under Events, old minutes under Meeting Notes, a list under Residents, or an
              old site under WordPress Import.
            </EmptyState>
          ) : (
            <ul className="records">
              {items.map((item) => (
                <ImportCard key={item.id} item={item} />
              ))}
            </ul>
          )
        }
      </PagedList>
      {dialog.name === 'undo' && chosen && (
        <UndoImportDialog
          id={chosen.id}
          subject={`${formatTitle(chosen)} on ${formatDateTime(chosen.importedAt)}`}
        />
      )}
    </>
  );
}
