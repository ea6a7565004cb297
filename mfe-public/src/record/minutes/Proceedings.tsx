import { formatDate, redactionActions, type Amendment, type Motion, type Redaction } from '@cairn/contracts';
import { PlainText, shorten } from '@cairn/ui';

export function Amendments({ amendments, motions }: { amendments: Amendment[]; motions: Motion[] }) {
  return (
    <ol className="stack">
      {amendments.map(({ id, amendedOn, motionId, text, reason, authorName }) => {
        const motion = motions.find((one) => one.id === motionId);
        return (
          <li key={id} className="card motion">
            <p>
              <b>{formatDate(amendedOn)}</b>
              {motion && ` · Corrects the motion “${shorten(motion.wording, 80)}”`}
            </p>
            <PlainText>{text}</PlainText>
            <p className="muted">{`Recorded by ${authorName}. Reason: ${reason}`}</p>
          </li>
        );
      })}
    </ol>
  );
}

export function Redactions({ redactions }: { redactions: Redaction[] }) {
  return (
    <ol className="bullets">
      {redactions.map(({ id, action, createdAt, authorName, reason }) => (
        <li
          key={id}
        >{`${redactionActions[action]} on ${formatDate(createdAt)} by ${authorName}. Reason: ${reason}`}</li>
      ))}
    </ol>
  );
}
