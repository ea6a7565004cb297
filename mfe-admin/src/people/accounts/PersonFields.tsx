import { accessAbilities, accessNames, userRoles, type Access, type User } from '@cairn/contracts';
import { RadioField, SelectField, TextField, useSettings } from '@cairn/ui';
import type { FieldOf } from '@cairn/ui/editing';

export const toFormValues = (user?: User, access: Access = 'board') => ({
  firstName: user?.firstName ?? '',
  lastName: user?.lastName ?? '',
  email: user?.email ?? '',
  role: user?.role ?? 'board-member',
  access: user?.access ?? access,
  password: '',
  currentPassword: '',
});

const listAccessOptions = (offersDoor: boolean) =>
  Object.fromEntries(
    (['door', 'requests', 'alerts', 'editor', 'board', 'admin'] as const)
      .filter((access) => offersDoor || access !== 'door')
      .map((access) => [access, `${accessNames[access]}: can ${accessAbilities[access]}`]),
  );

interface PersonFieldsProps {
  field: FieldOf<keyof ReturnType<typeof toFormValues>>;
  isOwn?: boolean;
}

// These are someone else's details, so autofill is off.
export function PersonFields({ field, isOwn }: PersonFieldsProps) {
  const offersDoor = useSettings().hasLots || field('access').value === 'door';
  return (
    <>
      <div className="field-pair">
        <TextField {...field('firstName')} label="First name" autoComplete="off" />
        <TextField {...field('lastName')} label="Last name" autoComplete="off" />
      </div>
      <TextField {...field('email')} label="Email" type="email" autoComplete="off" />
      <SelectField
        {...field('role')}
        label="Role"
        hint="Only a title. It does not change what they can do."
        options={userRoles}
      />
      {isOwn ? (
        <p className="muted">You are an administrator. Only another administrator can change that.</p>
      ) : (
        <div className="radios-stacked">
          <RadioField {...field('access')} label="Access" options={listAccessOptions(offersDoor)} />
        </div>
      )}
    </>
  );
}
