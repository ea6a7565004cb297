import { Button, Dialog, ErrorSummary, Facts, Loading, TextField, useDialog } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';
import { useMutation } from '@tanstack/react-query';
import { changesIn, formatCount, ImportPreview } from './ImportPreview';
import { sendCalendar } from './send-calendar';

const WHERE_TO_EXPORT = {
  'From Google Calendar': 'On a computer, Settings, Import & export, Export. Then open the zip file.',
  'From Outlook': 'File, Save Calendar. On the web, Settings, Shared calendars, Publish a calendar.',
  'From Apple Calendar': 'On a Mac, File, Export, Export.',
};

export function ImportDialog() {
  const { close } = useDialog();
  const preview = useMutation({ mutationFn: (file: File) => sendCalendar(file, { dryRun: true }) });
  const save = useSave({
    run: (file: File) => sendCalendar(file, { dryRun: false }),
    success: 'Calendar imported successfully',
    failure: 'Failed to import calendar',
    onDone: close,
  });
  const { variables: file, data: report } = preview;
  const changes = report ? changesIn(report) : 0;
  const error = preview.error ?? save.error;

  function choose(input: HTMLInputElement) {
    const chosen = input.files?.[0];
    save.reset();
    if (chosen) preview.mutate(chosen);
    // So that choosing the same file again, after a failure, is noticed.
    input.value = '';
  }

  return (
    <Dialog
      title="Import Calendar"
      description="Bring in events from another calendar. You will see what changes before anything does."
      onClose={close}
    >
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (file) save.mutate(file);
        }}
      >
        <ErrorSummary problem={error} />
        <TextField
          type="file"
          name="file"
          label="Calendar file"
          hint="An .ics file of up to 10 MB. Private events are left out."
          accept=".ics,text/calendar"
          disabled={save.isPending}
          onChange={({ target }) => choose(target)}
        />
        <div className="stack" aria-live="polite">
          {file && !preview.isError && <h3>{file.name}</h3>}
          {preview.isPending && <Loading />}
          {report && <ImportPreview report={report} />}
        </div>
        {!report && !preview.isPending && <Facts of={WHERE_TO_EXPORT} />}
        <div className="form-actions">
          {changes > 0 && (
            <Button type="submit" isBusy={save.isPending}>
              {changes === 1 ? 'Import 1 Event' : `Import ${formatCount(changes)} Events`}
            </Button>
          )}
          <Button look="outline" onClick={close}>
            Cancel
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
