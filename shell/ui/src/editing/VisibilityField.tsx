import { canSee, toViewer, visibilities, type Audience } from '@cairn/contracts';
import { RadioField, useSettings, useUser } from '@cairn/ui';
import type { FormField } from './useForm';

/** The audiences that this account may choose. Owners are offered once there are lots. */
export function useVisibilities(chosen?: string) {
  const [{ hasLots }, user] = [useSettings(), useUser()];
  const isOffered = (audience: Audience) =>
    canSee(user ? toViewer(user) : {}, audience) && (audience !== 'owners' || hasLots || chosen === audience);
  return Object.fromEntries(
    Object.entries(visibilities).filter(([audience]) => isOffered(audience as Audience)),
  );
}

/** With `needsLots`, a site that has none is not asked. */
export function VisibilityField({
  needsLots,
  note,
  ...field
}: FormField & { needsLots?: boolean; note?: string | false }) {
  const options = useVisibilities(field.value);
  if (!options.board || (needsLots && !options.owners && field.value === 'public')) return null;
  return (
    <>
      <RadioField {...field} label="Who can see this" options={options} />
      {note && <p className="notice">{note}</p>}
    </>
  );
}
