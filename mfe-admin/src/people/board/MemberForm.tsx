import { LAST_DISPLAY_ORDER, newBoardMember, type BoardMember } from '@cairn/contracts';
import { CheckboxField, TextArea, TextField } from '@cairn/ui';
import { FormDialog, PictureField, useDialogForm } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { membersQuery } from './board.queries';

const toFormValues = (member?: BoardMember) => ({
  name: member?.name ?? '',
  position: member?.position ?? '',
  email: member?.email ?? '',
  phone: member?.phone ?? '',
  bio: member?.bio ?? '',
  profileImageUrl: member?.profileImageUrl ?? '',
  termStart: member?.termStart ?? '',
  termEnd: member?.termEnd ?? '',
  isActive: member?.isActive === false ? '' : 'yes',
});

const POSITIONS = ['President', 'Vice President', 'Secretary', 'Treasurer', 'Member at Large'];

export function MemberForm({ member }: { member?: BoardMember }) {
  const last = useQuery(membersQuery).data?.at(-1);
  const atTheEnd = Math.min((last?.displayOrder ?? 0) + 1, LAST_DISPLAY_ORDER);
  const form = useDialogForm({
    name: `board-member:${member?.id ?? 'new'}`,
    stored: toFormValues(member),
    schema: newBoardMember,
    toInput: (values) => ({ ...values, isActive: Boolean(values.isActive) }),
    record: member,
    run: (body, api) => api('POST /api/admin/board-members', { body: { ...body, displayOrder: atTheEnd } }),
    update: ({ id, updatedAt }, body, api) =>
      api('PUT /api/admin/board-members/:id', { params: { id }, body: { ...body, updatedAt } }),
    success: member ? 'Board member updated successfully' : 'Board member created successfully',
    failure: member ? 'Failed to update board member' : 'Failed to create board member',
  });
  const { field, values } = form;

  return (
    <FormDialog
      form={form}
      title={member ? 'Edit Board Member' : 'Add New Board Member'}
      description="Residents see everything here except the email and phone."
      submitLabel={member ? 'Update Board Member' : 'Add Board Member'}
    >
      <div className="field-pair">
        <TextField {...field('name')} label="Name" autoComplete="off" />
        <TextField {...field('position')} label="Position" list="board-positions" />
      </div>
      <datalist id="board-positions">
        {POSITIONS.map((position) => (
          <option key={position} value={position} />
        ))}
      </datalist>
      <TextField
        {...field('email')}
        label="Email"
        hint="Residents’ messages go here."
        type="email"
        autoComplete="off"
        isOptional
      />
      <TextField
        {...field('phone')}
        label="Phone"
        hint="With a phone and no email, messages go to the board’s address."
        type="tel"
        autoComplete="off"
        isOptional
      />
      <TextArea {...field('bio')} label="Bio" isOptional />
      <PictureField {...field('profileImageUrl')} label="Profile image" personName={values.name} />
      <div className="field-pair">
        <TextField {...field('termStart')} label="Term start" type="date" isOptional />
        <TextField {...field('termEnd')} label="Term end" type="date" isOptional />
      </div>
      <CheckboxField {...field('isActive')} label="Active (shown to residents)" />
    </FormDialog>
  );
}
