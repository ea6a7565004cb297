import { toAddressKey } from '../lots/address-keys';
import { formatAddress, type AddressColumns } from '../subscriber-imports/addresses';
import { listValues } from '../subscriber-imports/cells';

const HOUSE_NUMBER = /^#?\d+(-?[a-z]|-\d+| 1\/2)?$/i;
export const PO_BOX = /^(p\.? ?o\.? ?|post office )?box\b/i;

/** Several columns may be parts of a street, such as "12" and "Oak St", or may repeat each other. */
function joinStreet(values: string[]) {
  const house = values.find((value) => HOUSE_NUMBER.test(value));
  const parts = values.filter((value) => value !== house);
  const keys = parts.map((part) => ` ${toAddressKey(part)}`);
  const street = parts
    .filter((_, index) => {
      const key = keys[index] ?? '';
      return !keys.some((other, at) =>
        other === key ? at < index : /\d/.test(other) && other.includes(key),
      );
    })
    .reduce((whole, part) => whole + (PO_BOX.test(part) || PO_BOX.test(whole) ? '\n' : ' ') + part, '')
    .trim();
  return house && !toAddressKey(street).startsWith(toAddressKey(house))
    ? `${house} ${street}`.trim()
    : street;
}

type Columns = Pick<AddressColumns, 'street' | 'secondLine' | 'city' | 'state' | 'zip'>;

export function readAddress(cells: string[], columns: Columns) {
  const values = listValues(cells, columns.street);
  const [at = 0] = columns.street ?? [];
  const joined = values.length < 2 ? cells : Object.assign([...cells], { [at]: joinStreet(values) });
  return formatAddress(joined, { ...columns, place: 'plain' });
}
