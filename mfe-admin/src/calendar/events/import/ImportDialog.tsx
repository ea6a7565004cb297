import type { ImportReport } from '@cairn/contracts';
import { ImportFileDialog, type Asking } from '../../../core/importing/ImportFileDialog';
import { formatCount } from '../../../core/importing/ImportSummary';
import { countChanges, ImportPreview, isAnswered } from './ImportPreview';
import { sendCalendar } from './send-calendar';

const WHERE_TO_EXPORT = {
  'From Google Calendar': 'On a computer, Settings, Import & export, Export. Then open the zip file.',
  'From Outlook': 'File, Save Calendar. On the web, Settings, Shared calendars, Publish a calendar.',
  'From Apple Calendar': 'On a Mac, File, Export, Export.',
};

function submitLabel(report: ImportReport, answers: Asking['answers']) {
  const changes = countChanges(report);
  if (changes === 0 || !isAnswered(report, answers)) return undefined;
  return changes === 1 ? 'Import 1 Event' : `Import ${formatCount(changes)} Events`;
}

export function ImportDialog() {
  return (
    <ImportFileDialog
      title="Import Calendar"
      description="Bring in events from another calendar. You will see what changes before anything does."
      field={{
        label: 'Calendar file',
        hint: 'An .ics file of up to 10 MB. Private events are left out.',
        accept: '.ics,text/calendar',
      }}
      sources={WHERE_TO_EXPORT}
      send={sendCalendar}
      success="Calendar imported successfully"
      failure="Failed to import calendar"
      submitLabel={submitLabel}
    >
      {(report, asking) => <ImportPreview report={report} asking={asking} />}
    </ImportFileDialog>
  );
}
