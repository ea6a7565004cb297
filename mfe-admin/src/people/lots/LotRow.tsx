import { lotRoles, type Lot } from '@cairn/contracts';
import { Badge } from '@cairn/ui';
import { Link } from 'react-router-dom';
import { formatName, formatNames, listOwners } from './format-lots';

interface LotRowProps {
  lot: Lot;
  isChosen: boolean;
  onToggle: () => void;
}

export function LotRow({ lot, isChosen, onToggle }: LotRowProps) {
  const { id, number, address, neighbourhood, weight, people } = lot;
  const owners = listOwners(lot);
  const others = people.filter(({ role }) => role !== 'owner');
  const place = [neighbourhood, weight !== '1' && `Voting weight ${weight}`].filter(Boolean);

  return (
    <li className="lot-row">
      <label className="checkbox">
        <input type="checkbox" checked={isChosen} onChange={onToggle} />
        <span className="unseen">{`Select lot ${number}`}</span>
      </label>
      <div className="list-row">
        <div>
          <h2>
            <Link to={`/admin/lots/${id}`}>
              {[`Lot ${number}`, address?.split('\n')[0]].filter(Boolean).join(' · ')}
            </Link>
          </h2>
          {place.length > 0 && <p className="muted">{place.join(' · ')}</p>}
        </div>
        <div>
          <p>{owners.length > 0 ? formatNames(owners) : <Badge tone="caution">No owner</Badge>}</p>
          {others.length > 0 && (
            <p className="muted">
              {others.map((person) => `${lotRoles[person.role]}: ${formatName(person)}`).join(' · ')}
            </p>
          )}
        </div>
      </div>
    </li>
  );
}
