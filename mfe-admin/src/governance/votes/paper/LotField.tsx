import { badInput, type RollLot } from '@cairn/contracts';
import { TextField } from '@cairn/ui';
import type { FormField } from '@cairn/ui/editing';
import { describeOwners, describeStanding } from '../describe';

export const findLot = (roll: RollLot[], typed: string) =>
  roll.find(({ number }) => number.toLowerCase() === typed.trim().toLowerCase());

export function toLotId(roll: RollLot[], typed: string) {
  const lot = findLot(roll, typed);
  if (lot) return lot.lotId;
  throw badInput({
    lotId: typed.trim() ? `Lot ${typed.trim()} is not on the roll` : 'Type the lot’s number',
  });
}

/** Holds a lot's number, and names its owners so that a slip of the finger shows. */
export function LotField({ roll, ...field }: FormField & { roll: RollLot[] }) {
  const lot = findLot(roll, field.value);
  return (
    <div>
      <TextField
        {...field}
        label="Lot"
        hint="Type its number, or an owner’s name and choose the lot."
        list="vote-lots"
        autoComplete="off"
      />
      <datalist id="vote-lots">
        {roll.map((one) => (
          <option key={one.lotId} value={one.number} label={describeOwners(one)} />
        ))}
      </datalist>
      <p role="status" className="vote-lot-found">
        {lot && describeOwners(lot)} <b>{lot && describeStanding(lot)}</b>
      </p>
    </div>
  );
}
