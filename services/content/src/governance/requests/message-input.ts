import { badInput, isApiError, type EnteredRequest } from '@cairn/contracts';
import type { Caller, Runtime } from '@cairn/runtime';

export const withAnswers = ({ text, answers = [] }: Pick<EnteredRequest, 'text' | 'answers'>) =>
  [text, ...answers.flatMap(({ question, answer }) => (answer ? `${question}\n${answer}` : []))].join('\n\n');

export const describeUploads = ({ services }: Runtime, caller: Caller, keys: string[] = []) =>
  Promise.all(
    keys.map((key) => services.as(caller)('GET /internal/attachments/uploads/:key', { params: { key } })),
  ).catch((error: unknown) => {
    throw isApiError(error, 400) || isApiError(error, 404)
      ? badInput({ files: 'A file waited too long, or did not arrive. Please choose your files again' })
      : error;
  });
