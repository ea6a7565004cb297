import {
  badInput,
  REFUSED_FILE_FIELD,
  REQUEST_PAGE,
  REQUESTS_PAGE,
  STORED_FILE_FIELD,
  ApiError,
  isApiError,
  type Api,
} from '@cairn/contracts';
import { formAction } from '@cairn/ui';
import { redirect } from 'react-router-dom';
import type { Typing } from '../../core/forms/useDraft';

/** The fields whose names start so, each under the rest of its name. */
export const listFields = (typing: Typing, start: string) =>
  Object.entries(typing).flatMap(([name, value]) =>
    name.startsWith(start) ? [[name.slice(start.length), value] as const] : [],
  );

const toAddress = (path: string, query: Record<string, string>) =>
  `${path}?${String(new URLSearchParams(query))}`;

/** Sends whichever form the address shows. Returns the address of its confirmation, where a reload sends nothing. */
export async function send(api: Api, typing: Typing, search: URLSearchParams, uploaded: string[] = []) {
  const refusals = listFields(typing, REFUSED_FILE_FIELD).map(([, message]) => message);
  if (refusals.length > 0) throw badInput({ files: [...new Set(refusals)].join('. ') });
  const files = [...listFields(typing, STORED_FILE_FIELD).map(([key]) => key), ...uploaded];
  const { name = '', email = '', text = '', phone, location, lotId, website } = typing;
  const [token, problem, kind] = ['token', 'problem', 'kind'].map((parameter) => search.get(parameter));

  if (token) {
    await api('POST /api/requests/replies', { body: { token, text, files } });
    return toAddress(REQUEST_PAGE, { token, sent: '' });
  }
  if (problem) {
    await api('POST /api/known-problems/:id/followers', {
      params: { id: problem },
      body: { name, email, website },
    }).catch((error: unknown) => {
      throw isApiError(error, 404)
        ? new ApiError(404, 'This problem has just been fixed or taken down')
        : error;
    });
    return toAddress(REQUESTS_PAGE, { joined: '' });
  }
  // Each answer comes with its question, which the board may have changed since the form was opened.
  const answers = listFields(typing, 'question').map(([index, question]) => ({
    question,
    answer: typing[`answer${index}`],
  }));
  const { number } = await api('POST /api/requests', {
    body: { kind: kind ?? '', name, email, text, phone, location, lotId, answers, files, website },
  });
  return toAddress(REQUESTS_PAGE, { sent: String(number), kind: kind ?? '' });
}

export const sendAction = formAction(async (api, typing, search) =>
  redirect(await send(api, typing, search)),
);
