import {
  eventChanges,
  eventStatuses,
  eventTypes,
  formatEventDays,
  newEvent,
  type CalendarEvent,
  type EventScope,
  type NewEvent,
} from '@cairn/contracts';
import { CheckboxField, SelectField, TextField } from '@cairn/ui';
import { FormattedField, FormDialog, useDialogForm, VisibilityField } from '@cairn/ui/editing';
import { MeetingFields } from './MeetingFields';
import { RsvpFields } from './RsvpFields';
import { NextDates } from './NextDates';
import { RepeatFields } from './RepeatFields';
import { ScopeField } from './ScopeField';
import { TimingFields } from './TimingFields';
import { toRequest, setsRepeating, toFormValues } from './values';

const SUBMIT_LABELS = { this: 'Update Event', following: 'Update Events', all: 'Update Series' };
const SCOPE_NOTES = {
  following: 'Only what you change now reaches them. Dates that you have given another day or time keep it.',
  all: 'Only what you change now reaches the other dates. Those that you have given another day or time keep it.',
};

/** `eventType` is the one that a new event starts with. */
export function EventForm({ event, eventType }: { event?: CalendarEvent; eventType?: string }) {
  const form = useDialogForm({
    name: `event:${event?.id ?? 'new'}`,
    stored: { ...toFormValues(event), ...(eventType && { eventType }) },
    schema: event ? eventChanges : newEvent,
    toInput: (values) => toRequest(values, event),
    record: event,
    run: (body, api) => api('POST /api/admin/events', { body: body as NewEvent }),
    update: ({ id, updatedAt }, body, api): Promise<unknown> =>
      api('PUT /api/admin/events/:id', {
        params: { id },
        // Correcting a series that was just made corrects every date of it.
        query: { scope: event ? scope : 'all' },
        body: { ...body, updatedAt },
      }),
    success: event ? 'Event updated successfully' : 'Event created successfully',
    failure: event ? 'Failed to update event' : 'Failed to create event',
  });
  const { field, values } = form;
  const scope = values.scope as EventScope;

  return (
    <FormDialog
      form={form}
      title={event ? 'Edit Event' : 'Create New Event'}
      description={event ? formatEventDays(event) : 'Residents see an event as soon as you save it.'}
      submitLabel={event ? SUBMIT_LABELS[scope] : 'Create Event'}
    >
      {event?.isRecurring && (
        <ScopeField {...field('scope')} label="This event repeats. Which do you want to change?" />
      )}
      {event?.isRecurring && scope !== 'this' && <p className="muted">{SCOPE_NOTES[scope]}</p>}
      <TextField {...field('title')} label="Title" />
      <FormattedField
        {...field('description')}
        format={field('format')}
        html={event?.html}
        label="Description"
        isOptional={event?.description === ''}
      />
      <TimingFields field={field} values={values} />
      {setsRepeating(values, event) && (
        <div className="event-repeating stack">
          <CheckboxField {...field('isRecurring')} label="Recurring event" />
          {values.isRecurring && <RepeatFields field={field} values={values} event={event} />}
          {!values.isRecurring && event?.isRecurring && (
            <p className="notice" role="status">
              {scope === 'all'
                ? 'This event will stay. Every other date of the series, past ones too, will be deleted.'
                : 'This event will stay. The dates after it will be deleted.'}
            </p>
          )}
          {(values.isRecurring || event?.isRecurring) && <NextDates values={values} event={event} />}
        </div>
      )}
      <TextField {...field('location')} label="Location" isOptional />
      <VisibilityField
        {...field('visibility')}
        needsLots
        note={
          event?.isRecurring &&
          values.visibility !== event.visibility &&
          'This holds for every date of the series.'
        }
      />
      <div className="field-pair">
        <SelectField {...field('eventType')} label="Event type" options={eventTypes} />
        <SelectField {...field('status')} label="Status" options={eventStatuses} />
      </div>
      <MeetingFields field={field} values={values} event={event} />
      <RsvpFields field={field} values={values} event={event} />
    </FormDialog>
  );
}
