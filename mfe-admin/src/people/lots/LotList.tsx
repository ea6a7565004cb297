import { formatDate, type Lot } from '@cairn/contracts';
import { api, Button, FieldError, Icon } from '@cairn/ui';
import { useMutation } from '@tanstack/react-query';
import { formatCount } from '../../core/importing/ImportSummary';
import { formatLots } from './format-lots';
import { useLotFilter } from './LotFilters';
import { LotRow } from './LotRow';

interface LotListProps {
  lots: Lot[];
  total: number;
  chosen: string[];
  onChoose: (ids: string[]) => void;
}

export function LotList({ lots, total, chosen, onChoose }: LotListProps) {
  const filter = useLotFilter();
  const chooseAll = useMutation({
    mutationFn: () => api('GET /api/admin/lots', { query: filter }),
    onSuccess: ({ items }) => onChoose(items.map(({ id }) => id)),
  });
  const toggle = (id: string) =>
    onChoose(chosen.includes(id) ? chosen.filter((one) => one !== id) : [...chosen, id]);

  return (
    <>
      <div className="list-count lots-count">
        <p className="muted" role="status">
          {formatLots(total) + (filter.on ? `, with their people on ${formatDate(filter.on)}` : '')}
        </p>
        <div className="row edit-buttons">
          <Button look="quiet" icon="check" isBusy={chooseAll.isPending} onClick={() => chooseAll.mutate()}>
            {total > lots.length ? `Select All ${formatCount(total)}` : 'Select All'}
          </Button>
          <a
            className="button button-quiet"
            href={`/api/admin/lots/export?${String(new URLSearchParams(filter))}`}
          >
            <Icon name="download" /> Export
          </a>
        </div>
      </div>
      {chooseAll.error && <FieldError role="alert">{chooseAll.error.message}</FieldError>}
      <ul className="list-rows">
        {lots.map((lot) => (
          <LotRow key={lot.id} lot={lot} isChosen={chosen.includes(lot.id)} onToggle={() => toggle(lot.id)} />
        ))}
      </ul>
    </>
  );
}
