import { useSettings } from '@cairn/ui';
import { Ticks } from '../subscribers/ChoiceFields';

/** Renders nothing on a site that has no neighborhoods. */
export function PlaceTicks({ name, chosen }: { name: string; chosen?: string[] }) {
  const { neighbourhoods } = useSettings();
  if (neighbourhoods.length === 0) return null;
  return (
    <Ticks
      name={name}
      label="Only some neighborhoods?"
      hint="Leave these empty to hear about them all."
      options={neighbourhoods.map((one) => [one, one])}
      chosen={chosen}
    />
  );
}
