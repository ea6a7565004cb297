import {
  EMAIL_TAKEN,
  EVERYTHING,
  frequencies,
  subscriberChanges,
  subscriberStatuses,
  topics,
  type Subscriber,
} from '@cairn/contracts';
import { apiQuery, CheckboxField, RadioField, TextArea, TextField } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { namesInField, namesToField, TicksField } from '../../core/frame/TicksField';
import { NeighbourhoodsField } from '../mailings/NeighbourhoodsField';

const phoneAlertsQuery = apiQuery(['phone-alerts'], (api) => api('GET /api/phone-alerts'));

function toFormValues(resident?: Subscriber) {
  const choices = resident ?? EVERYTHING;
  return {
    name: resident?.name ?? '',
    email: resident?.email ?? '',
    address: resident?.address ?? '',
    propertyAddress: resident?.propertyAddress ?? '',
    phone: resident?.phone ?? '',
    otherPhone: resident?.otherPhone ?? '',
    sharesEmail: '',
    textAlerts: resident?.textAlerts ? 'yes' : '',
    isLandline: resident?.isLandline ? 'yes' : '',
    neighbourhoods: namesToField(choices.neighbourhoods),
    topics: namesToField(choices.topics),
    frequency: choices.frequency,
    status: resident?.status ?? '',
  };
}

/** The board may subscribe or unsubscribe someone, but not resubscribe someone who opted out. */
function statusOptions({ status }: Subscriber) {
  if (status === 'no-email' || status === 'unsubscribed') return undefined;
  const { subscribed, unsubscribed } = subscriberStatuses;
  return { [status]: subscriberStatuses[status], subscribed, 'paper-only': 'Paper only', unsubscribed };
}

export function ResidentForm({ resident }: { resident?: Subscriber }) {
  const stored = toFormValues(resident);
  const form = useDialogForm({
    name: `subscriber:${resident?.id ?? 'new'}`,
    stored,
    schema: subscriberChanges,
    toInput: ({ status, ...values }) => ({
      ...values,
      sharesEmail: Boolean(values.sharesEmail),
      textAlerts: Boolean(values.textAlerts),
      isLandline: Boolean(values.isLandline),
      neighbourhoods: namesInField(values.neighbourhoods),
      topics: namesInField(values.topics),
      status: status === stored.status ? undefined : status,
      updatedAt: resident?.updatedAt,
    }),
    record: resident,
    run: (body, api) => api('POST /api/admin/subscribers', { body }),
    update: ({ id, updatedAt }, body, api) =>
      api('PUT /api/admin/subscribers/:id', { params: { id }, body: { ...body, updatedAt } }),
    success: resident ? 'Resident updated successfully' : 'Resident added successfully',
    failure: resident ? 'Failed to update resident' : 'Failed to add resident',
  });
  const { field, values } = form;
  const statuses = resident && statusOptions(resident);
  const hasLeft = resident?.status === 'unsubscribed';
  const isSharing = resident?.status === 'shared' && values.email === resident.email;
  const hasTexts = Boolean(useQuery(phoneAlertsQuery).data?.textsFrom) || resident?.textAlerts;
  const isTaken = field('email').error === EMAIL_TAKEN;

  /** They agreed for one number, which says nothing of the next. */
  function changePhone(event: { target: { value: string } }) {
    field('phone').onChange(event);
    if (!resident?.textAlerts) return;
    const isSame = (phone: string) => phone.replace(/\D/g, '') === stored.phone.replace(/\D/g, '');
    if (isSame(event.target.value) !== isSame(values.phone))
      field('textAlerts').onChange({ target: { value: isSame(event.target.value) ? 'yes' : '' } });
  }

  return (
    <FormDialog
      form={form}
      title={resident ? 'Edit Resident' : 'Add Resident'}
      description="Give an email, a phone or a mailing address. Only the board sees them."
      submitLabel={resident ? 'Update Resident' : 'Add Resident'}
    >
      {hasLeft && (
        <p className="notice">They unsubscribed. Only they can subscribe again, on the Get Updates page.</p>
      )}
      <TextField {...field('name')} label="Name" autoComplete="off" />
      <TextField
        {...field('email')}
        label="Email"
        hint={hasLeft ? undefined : 'Add it only if they agreed. They will not be asked to confirm.'}
        type="email"
        autoComplete="off"
      />
      {(isTaken || values.sharesEmail) && (
        <CheckboxField {...field('sharesEmail')} label="This is another person who shares that email" />
      )}
      {isSharing && (
        <p className="notice">
          This email gets each message once. To change what it gets, edit the other person who has it.
        </p>
      )}
      <div className="field-pair">
        <TextField {...field('phone')} onChange={changePhone} label="Phone" type="tel" autoComplete="off" />
        <TextField {...field('otherPhone')} label="Other numbers" type="tel" autoComplete="off" />
      </div>
      {hasTexts && (
        <CheckboxField {...field('textAlerts')} label="They agreed to alerts by text or call at this phone" />
      )}
      {values.textAlerts && <CheckboxField {...field('isLandline')} label="It is a landline, so call it" />}
      <TextArea {...field('address')} label="Mailing address" rows={2} autoComplete="off" />
      <TextArea
        {...field('propertyAddress')}
        label="Property address"
        hint="If their letters go somewhere else."
        rows={2}
        autoComplete="off"
      />
      <NeighbourhoodsField {...field('neighbourhoods')} hint="With none checked, they hear about them all." />
      {values.email.trim() && !hasLeft && !isSharing && !values.sharesEmail && (
        <>
          <TicksField {...field('topics')} label="Topics" options={Object.entries(topics)} />
          <RadioField {...field('frequency')} label="How often" options={frequencies} />
          {statuses && <RadioField {...field('status')} label="Status" options={statuses} />}
        </>
      )}
    </FormDialog>
  );
}
