import { formatDateTime, formatFileSize, type RecordExport } from '@cairn/contracts';
import { apiQuery, Button, Icon, PageHeading, QueryState } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';

const exportQuery = apiQuery(['admin', 'record-export'], (api) => api('GET /api/admin/record-export'));

function Latest({ state, createdAt, size, problem }: RecordExport) {
  if (state === 'none' || !createdAt) return null;
  if (state === 'failed') return <p className="notice">{`The export could not be made. ${problem}`}</p>;
  if (state === 'withdrawn') {
    return (
      <p className="notice">
        <b>The last export was withdrawn.</b>{' '}
        {`Something public has been changed, hidden or redacted since ${formatDateTime(createdAt)}. Make a new one.`}
      </p>
    );
  }
  if (state === 'building') {
    return (
      <p className="notice">
        <b>The export is being made.</b> You may leave this page and come back.{' '}
        {problem && `It is held up, and will be tried again. ${problem}`}
      </p>
    );
  }
  return (
    <div className="card">
      <h2>Ready to Download</h2>
      <p>{`Made on ${formatDateTime(createdAt)} (${formatFileSize(size ?? 0)}). It is kept here for a week, or until something in it is changed or hidden.`}</p>
      <p>Unpack it, then open “index.html”.</p>
      <p>
        <a className="button" href="/api/admin/record-export/zip" download>
          <Icon name="download" /> Download the ZIP
        </a>
      </p>
    </div>
  );
}

export function RecordExportPage() {
  const query = useQuery({
    ...exportQuery,
    staleTime: 0,
    refetchInterval: ({ state }) => state.data?.state === 'building' && 1500,
  });
  const start = useSave({
    run: (_, api) => api('POST /api/admin/record-export'),
    success: 'The export has begun',
    failure: 'Failed to start the export',
  });

  return (
    <>
      <PageHeading
        title="Export"
        subtitle="A copy of the public record that opens in any browser, with no website behind it."
      />
      <p>
        It holds what residents can see: minutes, decisions, documents, projects, announcements, the calendar,
        past and present boards, and your pages. The same comes as spreadsheets. Nothing marked “Board only”
        is in it, so you can hand it to anyone.
      </p>
      <QueryState query={query} failure="Failed to fetch the export">
        {(latest) => (
          <>
            <div role="status">
              <Latest {...latest} />
            </div>
            <p>
              <Button
                look={latest.state === 'ready' ? 'outline' : 'solid'}
                isBusy={start.isPending || latest.state === 'building'}
                onClick={() => start.mutate()}
              >
                Export the Public Record
              </Button>
            </p>
          </>
        )}
      </QueryState>
    </>
  );
}
