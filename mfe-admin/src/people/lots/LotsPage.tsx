import {
  Button,
  ButtonLink,
  EmptyState,
  PagedList,
  PageHeading,
  useDialog,
  usePaging,
  useSettings,
} from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { CreateButton } from '../../core/frame/CreateButton';
import { ChosenLots } from './ChosenLots';
import { ImportBalances } from './ImportBalances';
import { ImportRoster } from './ImportRoster';
import { LotFilters, useLotFilter } from './LotFilters';
import { LotForm } from './LotForm';
import { LotList } from './LotList';
import { lotsQuery } from './lots.queries';
import './lots.css';

function NoLots() {
  const dialog = useDialog();
  if (useSettings().hasLots)
    return (
      <EmptyState
        title="No lot matches"
        action={
          <ButtonLink to="/admin/lots" look="outline">
            Show Every Lot
          </ButtonLink>
        }
      />
    );
  return (
    <EmptyState
      title="No lots yet"
      action={
        <Button look="outline" icon="upload" onClick={() => dialog.open('import')}>
          Import a Roster
        </Button>
      }
    >
      Start with the roster that you already keep, or the county assessor’s. Then owners can sign in, and
      notice goes to every lot.
    </EmptyState>
  );
}

export function LotsPage() {
  const dialog = useDialog();
  const paging = usePaging(50);
  const { hasLots } = useSettings();
  const query = useQuery(lotsQuery({ ...paging, ...useLotFilter() }));
  const [chosen, setChosen] = useState<string[]>([]);

  return (
    <>
      <PageHeading
        title="Lots"
        subtitle="Who owns each lot, and who did before."
        action={
          <div className="row">
            <CreateButton>Add Lot</CreateButton>
            <Button look="outline" icon="upload" onClick={() => dialog.open('import')}>
              Import
            </Button>
            {hasLots && (
              <Button look="outline" icon="upload" onClick={() => dialog.open('balances')}>
                Import Balances
              </Button>
            )}
            {hasLots && (
              <ButtonLink to="/admin/sign-in-letters" look="outline" icon="print">
                Sign-In Letters
              </ButtonLink>
            )}
          </div>
        }
      />
      {hasLots && <LotFilters />}
      <PagedList query={query} paging={paging} failure="Failed to fetch lots">
        {(lots) =>
          lots.length === 0 ? (
            <NoLots />
          ) : (
            <LotList lots={lots} total={query.data?.total ?? 0} chosen={chosen} onChoose={setChosen} />
          )
        }
      </PagedList>
      <ChosenLots ids={chosen} onClear={() => setChosen([])} />
      {dialog.name === 'new' && <LotForm />}
      {dialog.name === 'import' && <ImportRoster />}
      {dialog.name === 'balances' && <ImportBalances />}
    </>
  );
}
