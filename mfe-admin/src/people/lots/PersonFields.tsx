import { Button, TextArea, TextField } from '@cairn/ui';
import type { FormField } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { useDebounced } from '../../core/frame/useDebounced';
import { describeResident } from '../subscribers/describe-resident';
import { subscribersQuery } from '../subscribers/subscribers.queries';
import type { PersonField, Place } from './person-values';

interface PersonFieldsProps {
  /** Which of the form's people this is. */
  index: Place;
  label: string;
  field: (name: PersonField) => FormField;
}

const fold = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\d\s]/gu, '');
const hasWords = (name: string | null, typed: string) =>
  fold(typed)
    .split(' ')
    .every((word) => fold(name ?? '').includes(word));

/** Someone from the residents' list, or someone to add to it. */
export function PersonFields({ index, label, field }: PersonFieldsProps) {
  const [id, name] = [field(`id${index}`), field(`name${index}`)];
  const search = useDebounced(name.value.trim().slice(0, 200));
  const isSearching = !id.value && search.length >= 3;
  const { data } = useQuery({ ...subscribersQuery({ search, limit: 50 }), enabled: isSearching });
  // The search also looks in addresses and emails.
  const alike = isSearching ? (data?.items ?? []).filter((resident) => hasWords(resident.name, search)) : [];

  function choose(residentId: string, description: string) {
    id.onChange({ target: { value: residentId } });
    name.onChange({ target: { value: description } });
  }

  return (
    <fieldset className="stack lot-person-fields">
      <legend>{label}</legend>
      {id.value ? (
        <div className="notice notice-with-action">
          <p>{name.value}</p>
          <Button look="quiet" about={label} onClick={() => choose('', '')}>
            Change
          </Button>
        </div>
      ) : (
        <>
          <TextField {...name} label="Name" hint="A person, a trust or a company." autoComplete="off" />
          {alike.length > 0 && (
            <div className="lot-suggestions" role="status">
              <p className="muted">Are they on the residents’ list already?</p>
              {alike.slice(0, 4).map((resident) => (
                <Button
                  key={resident.id}
                  look="quiet"
                  icon="people"
                  onClick={() => choose(resident.id, describeResident(resident))}
                >
                  {describeResident(resident)}
                </Button>
              ))}
            </div>
          )}
          <TextField {...field(`email${index}`)} label="Email" type="email" autoComplete="off" isOptional />
          <TextArea
            {...field(`address${index}`)}
            label="Mailing address"
            hint="If their letters do not go to the lot."
            rows={2}
            autoComplete="off"
            isOptional
          />
        </>
      )}
      <TextField
        {...field(`signer${index}`)}
        label="Who signs"
        hint="For a trust, an estate or a company."
        autoComplete="off"
        isOptional
      />
    </fieldset>
  );
}
