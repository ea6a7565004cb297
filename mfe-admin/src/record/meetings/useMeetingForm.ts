import {
  badInput,
  toLocalDate,
  MINUTES_ATTACHED,
  meetingNoteEdit,
  type Api,
  type CalendarEvent,
  type MeetingNote,
  type NewMeetingNote,
} from '@cairn/contracts';
import { useDialog } from '@cairn/ui';
import { askAddress, recordDocument, useFiles, useForm, type Version } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { eventQuery } from '../../calendar/events/events.queries';
import { namesInField } from '../../core/frame/TicksField';
import { meetingQuery } from './meetings.queries';
import { useMinutesChoice, type MinutesChoice } from './useMinutesChoice';

const kind = 'meeting-notes';

const toMeetingType = (event?: CalendarEvent) =>
  event?.eventType === 'project-meeting' ? 'project-meeting' : 'board-meeting';

function toFormValues(note?: MeetingNote, event?: CalendarEvent) {
  const isAttached = note?.content === MINUTES_ATTACHED;
  return {
    title: note?.title ?? event?.title ?? '',
    meetingDate: note ? toLocalDate(note.meetingDate) : event ? toLocalDate(event.eventDate) : '',
    meetingType: note?.meetingType ?? toMeetingType(event),
    visibility: note?.visibility ?? event?.visibility ?? 'public',
    state: note?.state ?? (event && !note ? 'draft' : ''),
    eventId: note?.eventId ?? event?.id ?? '',
    summary: note?.summary ?? '',
    isAttached: isAttached ? 'yes' : '',
    content: isAttached ? '' : (note?.content ?? ''),
    format: note?.format ?? 'plain',
    duration: note?.duration ?? '',
    attendees: note?.attendees ?? '',
    agendaItems: note?.agendaItems ?? event?.agenda ?? '',
    pdfUrl: note?.pdfUrl ?? '',
    recordingUrl: note?.recordingUrl ?? '',
    publicFiles: '',
  };
}

/** The note as it was last saved, by this form or by anyone else. */
function useStored(opened?: MeetingNote) {
  const [saved, setSaved] = useState(opened);
  const { data } = useQuery({ ...meetingQuery(saved?.id ?? ''), enabled: Boolean(saved), gcTime: 0 });
  return [data && saved && data.updatedAt >= saved.updatedAt ? data : saved, setSaved] as const;
}

/**
 * Saves the note, then uploads its files. If one fails, the form stays open on the saved note, so that a retry creates
 * no duplicate.
 */
export function useMeetingForm(opened: MeetingNote | undefined, onDone: () => void) {
  const [note, setSaved] = useStored(opened);
  // A link to new notes can name their event.
  const { id: eventId } = useDialog();
  const { data: event } = useQuery({ ...eventQuery(eventId), enabled: !opened && Boolean(eventId) });
  const wasAttached = opened?.content === MINUTES_ATTACHED;
  const name = `meeting:${note?.id ?? 'new'}`;

  const files = useFiles<{ id: string }>(name, {
    askAddress: (file) => askAddress({ kind, id: note?.id ?? '' }, file),
    record: (objectPath, { id }, file): Promise<unknown> =>
      recordDocument({ kind, id }, objectPath, { category: file === minutes.file ? 'minutes' : 'document' }),
  });

  async function save(body: NewMeetingNote, api: Api, stored?: Version) {
    const saved = await (stored
      ? api('PUT /api/admin/meeting-notes/:id', {
          params: { id: stored.id },
          body: { ...body, updatedAt: stored.updatedAt },
        })
      : api('POST /api/admin/meeting-notes', { body }));
    setSaved(saved);
    form.discard();
    files.forget();
    return saved;
  }

  async function saveWithFiles(body: NewMeetingNote, api: Api, stored?: Version): Promise<void> {
    const hasFile = minutes.isSettled || Boolean(body.pdfUrl);
    // A file that has since been removed must not keep anyone from correcting or hiding the note.
    if (form.values.isAttached && !wasAttached && !hasFile)
      throw badInput({ files: 'Choose the file that holds the minutes' });
    const { id } = note && !form.isDirty ? note : await save(body, api, stored);
    await files.send({ id }, 'The notes are saved, but not every file was uploaded. Save again to retry');
  }

  const form = useForm({
    name,
    stored: toFormValues(note, event),
    schema: meetingNoteEdit,
    toInput: (values) => ({
      ...values,
      ...(values.isAttached && { content: MINUTES_ATTACHED, format: 'plain' }),
      publicFiles: values.visibility !== 'board' ? namesInField(values.publicFiles) : [],
    }),
    record: note,
    run: saveWithFiles,
    update: (stored, body, api) => saveWithFiles(body, api, stored),
    success: opened ? 'Meeting notes updated successfully' : 'Meeting notes created successfully',
    failure: note ? 'Failed to update meeting notes' : 'Failed to create meeting notes',
    onDone,
  });

  const minutes: MinutesChoice = useMinutesChoice(note, files.uploads, Boolean(form.values.isAttached));

  return { form, files, minutes, saved: note };
}
