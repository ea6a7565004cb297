import { badInput, isApiError, toInstant, toLocalDate, type EnteredRequest } from '@cairn/contracts';
import type { Caller, Runtime } from '@cairn/runtime';

export const withAnswers = ({ text, answers = [] }: Pick<EnteredRequest, 'text' | 'answers'>) =>
  [text, ...answers.flatMap(({ question, answer }) => (answer ? `${question}\n${answer}` : []))].join('\n\n');

/** For a letter that came before it was entered. */
export function toReceivedAt({ receivedOn }: EnteredRequest) {
  const today = toLocalDate(Date.now());
  if (!receivedOn || receivedOn === today) return undefined;
  if (receivedOn > today) throw badInput({ receivedOn: 'The date received cannot be in the future' });
  return toInstant(`${receivedOn}T12:00`);
}

export const describeUploads = ({ services }: Runtime, caller: Caller, keys: string[] = []) =>
  Promise.all(
    keys.map((key) => services.as(caller)('GET /internal/attachments/uploads/:key', { params: { key } })),
  ).catch((error: unknown) => {
    throw isApiError(error, 400) || isApiError(error, 404)
      ? badInput({ files: 'A file waited too long, or did not arrive. Please choose your files again' })
      : error;
  });
