import type { Subscriber } from '@cairn/contracts';
import {
  Button,
  ButtonLink,
  EmptyState,
  Icon,
  PagedList,
  PageHeading,
  useDialog,
  usePaging,
  useSettings,
} from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { CreateButton } from '../../core/frame/CreateButton';
import { EditDialog } from '../../core/frame/EditDialog';
import { formatCount } from '../../core/importing/ImportSummary';
import { ImportResidents } from './ImportResidents';
import { ResidentFilters, useResidentFilter } from './ResidentFilters';
import { ResidentForm } from './ResidentForm';
import { ResidentRow } from './ResidentRow';
import { statusCountsQuery, subscriberQuery, subscribersQuery } from './subscribers.queries';

function ImportButton({ children }: { children: string }) {
  const dialog = useDialog();
  return (
    <Button look="outline" icon="upload" onClick={() => dialog.open('import')}>
      {children}
    </Button>
  );
}

function RefusedNotice() {
  const refused = useQuery(statusCountsQuery).data?.refused;
  if (useResidentFilter().status === 'refused' || !refused) return null;
  return (
    <div className="notice notice-with-action">
      <p>{`Email no longer reaches ${refused === 1 ? 'one resident' : `${formatCount(refused)} residents`}.`}</p>
      <ButtonLink look="quiet" to="?status=refused">
        See Who
      </ButtonLink>
    </div>
  );
}

function Residents({ residents, total }: { residents: Subscriber[]; total: number }) {
  const filter = String(new URLSearchParams(useResidentFilter()));
  if (total === 0) {
    return filter ? (
      <EmptyState
        title="Nobody matches"
        action={
          <ButtonLink to="/admin/residents" look="outline">
            Show Everyone
          </ButtonLink>
        }
      />
    ) : (
      <EmptyState title="No residents yet" action={<ImportButton>Import a List</ImportButton>}>
        Start with the list that you already keep. Residents can also add themselves on the Get Updates page.
      </EmptyState>
    );
  }
  return (
    <>
      <div className="list-count">
        <p className="muted" role="status">
          {total === 1 ? '1 resident' : `${formatCount(total)} residents`}
        </p>
        <a className="button button-quiet" href={`/api/admin/subscribers/export?${filter}`}>
          <Icon name="download" /> {filter ? 'Export These' : 'Export All'}
        </a>
      </div>
      <ul className="list-rows">
        {residents.map((resident) => (
          <ResidentRow key={resident.id} resident={resident} />
        ))}
      </ul>
    </>
  );
}

export function ResidentsPage() {
  const dialog = useDialog();
  const paging = usePaging(50);
  const filter = useResidentFilter();
  const query = useQuery(subscribersQuery({ ...paging, ...filter }));
  const { hasLots } = useSettings();
  const isEmpty = query.data?.total === 0 && !filter.search && !filter.status;

  return (
    <>
      <PageHeading
        title="Residents"
        subtitle="Everyone the association reaches: by email, by phone or by mail."
        action={
          <div className="row">
            <CreateButton>Add Resident</CreateButton>
            <ImportButton>Import</ImportButton>
          </div>
        }
      />
      <RefusedNotice />
      {!isEmpty && <ResidentFilters />}
      <PagedList query={query} paging={paging} failure="Failed to fetch residents">
        {(residents) => <Residents residents={residents} total={query.data?.total ?? 0} />}
      </PagedList>
      {!hasLots && (
        <p className="muted">
          You can also <Link to="/admin/lots">keep a register of lots and their owners</Link>.
        </p>
      )}
      {dialog.name === 'new' && <ResidentForm />}
      {dialog.name === 'import' && <ImportResidents />}
      {dialog.name === 'edit' && (
        <EditDialog
          title="Edit Resident"
          query={subscriberQuery(dialog.id)}
          failure="Failed to fetch resident"
        >
          {(resident) => <ResidentForm resident={resident} />}
        </EditDialog>
      )}
    </>
  );
}
