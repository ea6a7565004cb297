import { doorSplit, type Alert, type AlertDoor, type DoorFilter } from '@cairn/contracts';
import { Button, CheckboxField, EmptyState, QueryState, SelectField, TextField, useDialog } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router-dom';
import { unreachedQuery } from './alerts.queries';
import { AlertSheet } from './AlertSheet';
import { AlertWords } from './AlertWords';
import { DoorRow } from './DoorRow';

const listDistinct = <Value,>(values: Value[]) => [...new Set(values)];

/** In the address, since an old phone discards the page during a call. */
function useChoices() {
  const [search, setSearch] = useSearchParams();
  const filter: DoorFilter = { by: search.get('by') === 'phone' ? 'phone' : 'any' };
  const choose = (changes: Record<string, string>) =>
    setSearch({ ...Object.fromEntries(search), ...changes }, { replace: true, preventScrollReset: true });
  return { team: Number(search.get('team')), filter, choose };
}

function SplitForm({ id, teams }: { id: string; teams: number }) {
  const { filter } = useChoices();
  const form = useDialogForm({
    name: `split-${id}`,
    stored: { teams: String(Math.max(teams, 2)) },
    schema: doorSplit,
    run: (body, api) =>
      api('PUT /api/admin/alerts/:id/teams', { params: { id }, body: { ...body, ...filter } }),
    success: 'The list is split',
    failure: 'Failed to split the list',
  });
  return (
    <FormDialog
      title="Split the List"
      description="Each team gets a run of neighbors, and its own printed page. Splitting again changes every team’s doors."
      form={form}
      submitLabel="Split the List"
    >
      <TextField {...form.field('teams')} label="How many teams" inputMode="numeric" />
    </FormDialog>
  );
}

/** On paper, each team's doors begin a page, under what to say. */
function Team({ alert, team, all }: { alert: Alert; team: number | null; all: AlertDoor[] }) {
  const doors = all.filter((door) => door.team === team);
  const hasPlaces = alert.neighbourhoods.length > 0 || all.some(({ neighbourhood }) => neighbourhood);
  const places = listDistinct(doors.map(({ neighbourhood }) => neighbourhood));
  return (
    <section className="calls-team">
      <div className="calls-words calls-paper">
        <h2>{`What to say: ${alert.title}`}</h2>
        <AlertWords alert={alert} />
      </div>
      <h2>{team ? `Team ${team}` : doors.length < all.length ? 'On No Team Yet' : 'Homes'}</h2>
      {places.map((place) => (
        <div key={place}>
          {hasPlaces && <h3>{place ?? 'No neighborhood'}</h3>}
          <ul className="calls">
            {doors
              .filter(({ neighbourhood }) => neighbourhood === place)
              .map((door) => (
                <DoorRow key={door.id} alertId={alert.id} door={door} />
              ))}
          </ul>
        </div>
      ))}
    </section>
  );
}

function Doors({ alert, total, doors }: { alert: Alert; total: number; doors: AlertDoor[] }) {
  const dialog = useDialog();
  const choices = useChoices();
  const teams = listDistinct(doors.map(({ team }) => team));
  const chosen = teams.find((team) => team === choices.team);
  const left = doors.filter(({ tickedAt }) => !tickedAt).length;
  const split = dialog.name === 'split' && <SplitForm id={alert.id} teams={teams.length} />;

  if (doors.length === 0)
    return (
      <>
        <EmptyState title={total > 0 ? 'Every home has been reached' : 'Nobody is on record here'}>
          {total > 0
            ? 'One whose message bounces will appear here.'
            : 'Add residents or lots to see whom an alert misses.'}
        </EmptyState>
        {split}
      </>
    );
  return (
    <>
      <div className="calls-tools on-screen">
        <p role="status">
          <b>{`${left.toLocaleString('en')} still to reach.`}</b>
          {` Messages got through to ${(total - doors.length).toLocaleString('en')} of ${total.toLocaleString('en')} homes.`}
        </p>
        {teams.some(Boolean) && (
          <SelectField
            name="team"
            label="Show"
            value={chosen ?? 'all'}
            options={[
              ['all', 'All teams'],
              ...teams.map((team): [string, string] => [String(team), `Team ${team}`]),
            ]}
            onChange={({ target }) => choices.choose({ team: target.value })}
          />
        )}
        <Button look="outline" icon="people" onClick={() => dialog.open('split')}>
          Split Among Teams
        </Button>
      </div>
      <details className="calls-words on-screen">
        <summary>{`What to say: ${alert.title}`}</summary>
        <AlertWords alert={alert} />
      </details>
      {(chosen ? [chosen] : teams).map((team) => (
        <Team key={team} alert={alert} team={team} all={doors} />
      ))}
      {split}
    </>
  );
}

function LiveDoors({ alert }: { alert: Alert }) {
  const { filter, choose } = useChoices();
  const query = useQuery(unreachedQuery(alert.id, filter));
  return (
    <QueryState query={query} failure="Failed to fetch who has not been reached">
      {(list) => (
        <>
          {query.isError && (
            <p className="notice on-screen">The site cannot be reached, so this list may be old.</p>
          )}
          <div className="on-screen">
            <CheckboxField
              name="by"
              label="Include homes reached only by email"
              value={filter.by === 'phone' ? 'yes' : ''}
              onChange={({ target }) => choose({ by: target.value ? 'phone' : 'any' })}
            />
          </div>
          <Doors alert={alert} {...list} />
        </>
      )}
    </QueryState>
  );
}

export function CallListPage() {
  return (
    <AlertSheet
      title="Not Reached"
      subtitle="Homes where the latest message did not get through. Everyone sees the same check marks."
    >
      {(alert) => <LiveDoors alert={alert} />}
    </AlertSheet>
  );
}
