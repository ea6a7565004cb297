import { formatList } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';

const dutiesQuery = (assigneeId: string) =>
  apiQuery(['admin', 'duties', assigneeId], async (api) => {
    const [open, kinds] = await Promise.all([
      api('GET /api/admin/requests', { query: { assigneeId, state: 'open', limit: 0 } }),
      api('GET /api/admin/request-kinds'),
    ]);
    return [
      ...kinds.items.flatMap((kind) =>
        kind.assigneeId === assigneeId ? `new requests about ${kind.name}` : [],
      ),
      ...(open.total > 0 ? [open.total === 1 ? '1 open request' : `${open.total} open requests`] : []),
    ];
  });

/** What someone who is about to be removed would leave behind. */
export function TheirRequests({ id }: { id: string }) {
  const { data: duties = [] } = useQuery(dutiesQuery(id));
  if (duties.length === 0) return null;
  return (
    <p className="notice">
      {`They handle ${formatList(duties)}. These stay in the Inbox, and their email and reminders go to the board until you assign someone else.`}
    </p>
  );
}
