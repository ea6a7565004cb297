import { doorSplit, type Alert, type AlertDoor } from '@cairn/contracts';
import { Button, EmptyState, QueryState, SelectField, TextField, useDialog } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router-dom';
import { unreachedQuery } from './alerts.queries';
import { AlertSheet } from './AlertSheet';
import { AlertWords } from './AlertWords';
import { DoorRow } from './DoorRow';

const listDistinct = <Value,>(values: Value[]) => [...new Set(values)];

function SplitForm({ id, teams }: { id: string; teams: number }) {
  const form = useDialogForm({
    name: `split-${id}`,
    stored: { teams: String(Math.max(teams, 2)) },
    schema: doorSplit,
    run: (body, api) => api('PUT /api/admin/alerts/:id/teams', { params: { id }, body }),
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
function Team({ alert, team, doors }: { alert: Alert; team: number | null; doors: AlertDoor[] }) {
  const places = listDistinct(doors.map(({ neighbourhood }) => neighbourhood));
  return (
    <section className="calls-team">
      <div className="calls-words">
        <h2>{`What to say: ${alert.title}`}</h2>
        <AlertWords alert={alert} />
      </div>
      {team && <h2>{`Team ${team}`}</h2>}
      {places.map((place) => (
        <div key={place}>
          {places.some(Boolean) && <h3>{place ?? 'No neighborhood'}</h3>}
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
  // In the address, since an old phone discards the page during a call.
  const [search, setSearch] = useSearchParams();
  const teams = listDistinct(doors.map(({ team }) => team));
  const chosen = teams.find((team) => team === Number(search.get('team')));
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
            onChange={({ target }) =>
              setSearch({ team: target.value }, { replace: true, preventScrollReset: true })
            }
          />
        )}
        <Button look="outline" icon="people" onClick={() => dialog.open('split')}>
          Split Among Teams
        </Button>
      </div>
      {(chosen ? [chosen] : teams).map((team) => (
        <Team key={team} alert={alert} team={team} doors={doors.filter((door) => door.team === team)} />
      ))}
      {split}
    </>
  );
}

function LiveDoors({ alert }: { alert: Alert }) {
  const query = useQuery(unreachedQuery(alert.id));
  return (
    <QueryState query={query} failure="Failed to fetch who has not been reached">
      {(list) => (
        <>
          {query.isError && (
            <p className="notice on-screen">The site cannot be reached, so this list may be old.</p>
          )}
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
      subtitle="Homes where no message got through. Everyone sees the same check marks."
    >
      {(alert) => <LiveDoors alert={alert} />}
    </AlertSheet>
  );
}
