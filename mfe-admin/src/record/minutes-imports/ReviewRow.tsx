import {
  getBaseName,
  formatDate,
  importStatuses,
  meetingTypes,
  type ImportLine,
  type ImportStatus,
  type LineAnswers,
} from '@cairn/contracts';
import { api, Badge, Button, useDialog, type BadgeTone } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';

const TONES: Partial<Record<ImportStatus, BadgeTone>> = { question: 'caution', ready: 'secondary' };

export const answerLine = (id: string, body: LineAnswers) =>
  api('PUT /api/admin/minutes-import/files/:id', { params: { id }, body });

export function ReviewRow({ line }: { line: ImportLine }) {
  const {
    id,
    path,
    status,
    meetingDate,
    meetingType,
    dateChoices,
    questions,
    notes,
    heldBecause,
    heldSentences,
    isReleased,
    mayNotBeMinutes,
    isMinutes,
  } = line;
  const name = getBaseName(path);
  const dialog = useDialog();
  const { mutate } = useSave({
    run: (answers: LineAnswers) => answerLine(id, answers),
    success: 'Your answer is saved',
    failure: 'Failed to save your answer',
  });
  const isPlanned = status === 'ready' || status === 'question';
  const isLeftOut = status === 'left-out';

  return (
    <tr>
      <th scope="row">
        {isPlanned ? (
          <a href={`/api/admin/minutes-import/files/${id}`} target="_blank" rel="noreferrer">
            {name}
            <span className="unseen"> (opens in a new tab)</span>
          </a>
        ) : (
          <b>{name}</b>
        )}
        {name !== path && <p className="muted">{`In ${path.slice(0, -name.length - 1)}`}</p>}
      </th>
      <td>
        {meetingDate && <b>{formatDate(meetingDate)}</b>}
        {meetingDate && meetingType && <p>{meetingTypes[meetingType]}</p>}
      </td>
      <td>
        <div className="row">
          <Badge tone={TONES[status]}>{importStatuses[status]}</Badge>
          {heldBecause && !isReleased && <Badge icon="lock">Board only</Badge>}
        </div>
        {questions.map((question) => (
          <p key={question}>{question}</p>
        ))}
        {mayNotBeMinutes && (
          <div className="row">
            {isMinutes !== true && (
              <Button
                look={isMinutes === undefined ? 'outline' : 'quiet'}
                about={name}
                onClick={() => mutate({ isMinutes: true })}
              >
                These Are Minutes
              </Button>
            )}
            {isMinutes !== false && (
              <Button
                look={isMinutes === undefined ? 'outline' : 'quiet'}
                about={name}
                onClick={() => mutate({ isMinutes: false })}
              >
                Only Attach It
              </Button>
            )}
          </div>
        )}
        {!meetingDate && dateChoices.length > 0 && (
          <div className="row">
            {dateChoices.map((date) => (
              <Button key={date} look="outline" about={name} onClick={() => mutate({ meetingDate: date })}>
                {formatDate(date)}
              </Button>
            ))}
          </div>
        )}
        {heldBecause && <p>{heldBecause}</p>}
        {heldSentences.map((sentence) => (
          <blockquote key={sentence}>{sentence}</blockquote>
        ))}
        {notes.map((note) => (
          <p key={note} className="muted">
            {note}
          </p>
        ))}
        {status !== 'skipped' && (
          <div className="row review-actions">
            {isPlanned && (
              <Button look="quiet" icon="edit" about={name} onClick={() => dialog.open('edit', id)}>
                {meetingDate && meetingType ? 'Change' : 'Answer'}
              </Button>
            )}
            {heldBecause && (
              <Button look="quiet" about={name} onClick={() => mutate({ isReleased: !isReleased })}>
                {isReleased ? 'Hold Back' : 'Release'}
              </Button>
            )}
            <Button look="quiet" about={name} onClick={() => mutate({ isLeftOut: !isLeftOut })}>
              {isLeftOut ? 'Put Back' : 'Leave Out'}
            </Button>
          </div>
        )}
      </td>
    </tr>
  );
}
