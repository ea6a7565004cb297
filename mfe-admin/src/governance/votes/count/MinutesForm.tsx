import {
  formatDate,
  toLocalDate,
  visibilities,
  voteMinutes,
  type Api,
  type MeetingNote,
  type Vote,
} from '@cairn/contracts';
import { apiQuery, SelectField } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { EditDialog } from '../../../core/frame/EditDialog';
import { getVoteDay } from '../describe';

const NEW = 'new';

/** The meeting's own notes, then the latest others. Approved minutes take no more motions. */
const notesQuery = ({ eventId }: Vote) =>
  apiQuery(['admin', 'meeting-notes', 'for-votes', eventId], async (api) => {
    const queries = [...(eventId ? [{ eventId }] : []), { limit: 15 }];
    const lists = await Promise.all(queries.map((query) => api('GET /api/meeting-notes', { query })));
    return lists.flatMap(({ items }) => items).filter(({ state }) => state !== 'approved');
  });

const startMinutes = (api: Api, vote: Vote) =>
  api('POST /api/admin/meeting-notes', {
    body: {
      title: vote.meeting?.title ?? vote.title,
      meetingDate: vote.meeting ? toLocalDate(vote.meeting.eventDate) : getVoteDay(vote),
      eventId: vote.meeting?.id,
      summary: `The owners voted on “${vote.title}”.`,
      content: 'The result of the vote is recorded in the motions.',
      state: 'draft',
      visibility: 'owners',
    },
  });

function Form({ vote, notes }: { vote: Vote; notes: MeetingNote[] }) {
  const own = notes.find(
    ({ eventId, visibility }) => eventId && eventId === vote.eventId && visibility !== 'board',
  );
  const form = useDialogForm({
    name: `vote-minutes:${vote.id}`,
    stored: { meetingNoteId: own?.id ?? NEW },
    schema: voteMinutes,
    async run({ meetingNoteId: chosen }, api) {
      const meetingNoteId = chosen === NEW ? (await startMinutes(api, vote)).id : chosen;
      await api('POST /api/admin/votes/:id/minutes', { params: { id: vote.id }, body: { meetingNoteId } });
    },
    success: 'The result is in the minutes',
    failure: 'Failed to add it to the minutes',
  });
  const options = notes.map(
    ({ id, title, meetingDate, visibility }) =>
      [id, `${formatDate(meetingDate)}: ${title} (${visibilities[visibility]})`] as const,
  );
  return (
    <FormDialog
      form={form}
      title="Add to the Minutes"
      description="Each question becomes a motion, with its totals. Whoever can read the minutes sees them."
      submitLabel="Add the Motions"
    >
      <SelectField
        {...form.field('meetingNoteId')}
        label="Minutes"
        options={[[NEW, 'Start new minutes, as a draft for owners only'], ...new Map(options)]}
      />
    </FormDialog>
  );
}

export function MinutesForm({ vote }: { vote: Vote }) {
  return (
    <EditDialog title="Add to the Minutes" query={notesQuery(vote)} failure="Failed to fetch meeting notes">
      {(notes) => <Form vote={vote} notes={notes} />}
    </EditDialog>
  );
}
