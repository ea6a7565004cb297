import { formatList, type AlertDraft, type PhoneReach } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useDebounced } from '../../core/frame/useDebounced';
import './mailings.css';

const count = (number: number, noun: string) =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

function describePhones({ push, text, call, isTextOn }: PhoneReach) {
  return formatList(
    [
      push > 0 && `as a notification to ${count(push, 'phone')}`,
      isTextOn && text > 0 && `by text to ${count(text, 'number')}`,
      isTextOn && call > 0 && `as a call to ${count(call, 'landline')}`,
    ].filter((part) => part !== false),
  );
}

/** Undefined while no phone is signed up. Posting never waits for it. */
export function usePhoneReach(draft: AlertDraft) {
  const settled = useDebounced(JSON.stringify(draft));
  const { data } = useQuery({
    ...apiQuery(['admin', 'phone-preview', settled], (api) =>
      api('POST /api/admin/alerts/preview', { body: JSON.parse(settled) as AlertDraft }),
    ),
    staleTime: 0,
    placeholderData: keepPreviousData,
  });
  return data && data.push + data.text + data.call > 0 ? data : undefined;
}

/** How many phones an alert would go to. */
export function PhoneCounts({ draft }: { draft: AlertDraft }) {
  const data = usePhoneReach(draft);
  if (!data) return null;

  const { text, call, isTextOn } = data;
  const ways = describePhones(data);
  return (
    <>
      {ways && <p>{`It goes ${ways}.`}</p>}
      {!isTextOn && text + call > 0 && (
        <p className="notice">{`Text messages are not set up, so ${count(text + call, 'number')} will get nothing.`}</p>
      )}
    </>
  );
}

/** The text message, and what it costs. */
export function PhonePreview({ draft }: { draft: AlertDraft }) {
  const data = usePhoneReach(draft);
  if (!data?.isTextOn || data.text === 0) return null;

  const { text, words, segments, isCut } = data;
  return (
    <div className="mailing">
      {isCut && (
        <p className="notice">
          The text message is cut short, so put what matters first. Its link has the rest.
        </p>
      )}
      <p className="mail-preview">{words}</p>
      <p className="muted">{`Each text is ${count(segments, 'segment')}. Twilio bills ${count(segments * text, 'segment')} in all.`}</p>
    </div>
  );
}
