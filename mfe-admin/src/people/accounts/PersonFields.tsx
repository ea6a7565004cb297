import { userRoles, type User } from '@cairn/contracts';
import { SelectField, TextField } from '@cairn/ui';
import type { FieldOf } from '@cairn/ui/editing';

export const toFormValues = (user?: User) => ({
  firstName: user?.firstName ?? '',
  lastName: user?.lastName ?? '',
  email: user?.email ?? '',
  role: user?.role ?? 'board-member',
  password: '',
  currentPassword: '',
});

// These are someone else's details, so autofill is off.
export function PersonFields({ field }: { field: FieldOf<keyof ReturnType<typeof toFormValues>> }) {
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
        hint="Only a title. Every role can do everything."
        options={userRoles}
      />
    </>
  );
}
