import { meetingTypes, isNarrower, type MeetingNote, type Audience } from '@cairn/contracts';
import { CheckboxField, RadioField, SelectField, TextArea, TextField, useDialog } from '@cairn/ui';
import { FilePicker, FormattedField, FormDialog, VisibilityField } from '@cairn/ui/editing';
import { EventField } from './EventField';
import { PublicFilesField } from './PublicFilesField';
import { useMeetingForm } from './useMeetingForm';

export function MeetingForm({ note }: { note?: MeetingNote }) {
  const { close } = useDialog();
  const { form, files, minutes, saved } = useMeetingForm(note, close);
  const { field, values } = form;

  return (
    <FormDialog
      form={{ ...form, isDirty: form.isDirty || files.left > 0 }}
      title={note ? 'Edit Meeting Notes' : 'New Meeting Notes'}
      submitLabel={saved ? 'Save Notes' : 'Create Notes'}
      onClose={() => {
        files.forget();
        close();
      }}
      onStop={files.uploads.some(({ state }) => state === 'sending') ? files.cancel : undefined}
    >
      <EventField field={field} />
      <TextField {...field('title')} label="Title" />
      <div className="field-pair">
        <TextField {...field('meetingDate')} label="Meeting date" type="date" />
        <SelectField {...field('meetingType')} label="Meeting type" options={meetingTypes} />
      </div>
      <SelectField
        {...field('state')}
        label="Label"
        hint="Once the board has approved them, record that under Motions and Approval."
        options={{ '': 'No label', draft: 'Draft' }}
      />
      <VisibilityField {...field('visibility')} />
      {values.visibility === 'board' && (
        <p className="notice">Only the board will see these notes and their files.</p>
      )}
      {note && isNarrower(note.visibility, values.visibility as Audience) && (
        <PublicFilesField
          noteId={note.id}
          audience={values.visibility as Audience}
          {...field('publicFiles')}
        />
      )}
      <TextArea
        {...field('summary')}
        label="Summary"
        hint="A sentence or two on what was decided."
        rows={2}
      />
      <CheckboxField {...field('isAttached')} label="The minutes are in the attached file" />
      {!values.isAttached && (
        <FormattedField
          {...field('content')}
          format={field('format')}
          html={saved?.html}
          label="Content"
          hint="The full minutes. You can paste them from Word or Google Docs."
        />
      )}
      {values.isAttached && values.content && (
        <p className="notice">
          Saving will drop the minutes that were typed here. Uncheck the box to keep them.
        </p>
      )}
      <FilePicker files={files} form={form} isOptional={!values.isAttached} />
      {values.isAttached && minutes.isSettled && (
        <div className="radios-stacked">
          <RadioField
            name="minutesFile"
            label="Which one is the minutes?"
            options={minutes.options}
            value={minutes.value}
            onChange={({ target }) => minutes.choose(target.value)}
          />
          {minutes.isReplacing && <p className="muted">Only the board will see the earlier file.</p>}
        </div>
      )}
      <TextArea {...field('agendaItems')} label="Agenda items" hint="One to a line." rows={3} isOptional />
      <TextArea {...field('attendees')} label="Attendees" rows={2} isOptional />
      <TextField {...field('duration')} label="Duration" hint="Such as 1 hour 30 minutes." isOptional />
      <TextField
        {...field('pdfUrl')}
        label="PDF link"
        hint="For minutes that are kept on another site."
        type="url"
        isOptional
      />
      <TextField
        {...field('recordingUrl')}
        label="Recording link"
        hint="Where to watch or hear the meeting."
        type="url"
        isOptional
      />
    </FormDialog>
  );
}
