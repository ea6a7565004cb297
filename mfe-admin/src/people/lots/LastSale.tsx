import { formatDate, toLocalDate, type LotDetails } from '@cairn/contracts';
import { api, Button, useDialog } from '@cairn/ui';
import { ConfirmDelete } from '@cairn/ui/editing';
import { formatNames } from './format-lots';

/** The latest change of owner, which alone can be taken back. A first owner's start is not one. */
function findLastSale({ ties }: LotDetails) {
  const owners = ties.filter(({ role }) => role === 'owner');
  const on = owners
    .flatMap(({ startsOn, endsOn }) => [startsOn ?? [], endsOn ?? []].flat())
    .sort()
    .at(-1);
  const [sellers, buyers] = [
    owners.filter(({ endsOn }) => endsOn === on),
    owners.filter(({ startsOn }) => startsOn === on),
  ];
  if (!on || buyers.length === owners.length) return undefined;
  const parties = [
    sellers.length > 0 && `from ${formatNames(sellers)}`,
    buyers.length > 0 && `to ${formatNames(buyers)}`,
  ];
  const verb = on > toLocalDate(Date.now()) ? 'Passes' : 'Passed';
  return { on, summary: `${verb} ${parties.filter(Boolean).join(' ')} on ${formatDate(on)}` };
}

export function LastSale({ lot }: { lot: LotDetails }) {
  const dialog = useDialog();
  const sale = findLastSale(lot);
  if (!sale) return null;
  return (
    <div className="list-count lot-sale">
      <p>{sale.summary}.</p>
      <Button look="quiet" icon="repeat" onClick={() => dialog.open('take-back', sale.on)}>
        Take Back
      </Button>
      {dialog.name === 'take-back' && dialog.id === sale.on && (
        <ConfirmDelete
          title="Take Back Sale"
          question="For a sale that was recorded by mistake, or fell through. The sellers are the owners again."
          subject={sale.summary}
          run={() =>
            api('POST /api/admin/lots/:id/transfer/undo', { params: { id: lot.id }, body: { on: sale.on } })
          }
          success="Sale taken back"
          failure="Failed to take back the sale"
        >
          <p>
            A buyer who joined the residents’ list by this sale leaves it. A welcome that has been sent cannot
            be recalled.
          </p>
        </ConfirmDelete>
      )}
    </div>
  );
}
