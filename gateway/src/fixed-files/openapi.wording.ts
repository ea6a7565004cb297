import { splitRouteKey, type Route } from '@cairn/contracts';

export const INTRODUCTION = `The API of a community association's website.

**Signing in.** \`POST /api/login\` sets a cookie that lasts 30 days from its last use. No other token is needed. For an account with a second step it answers 401 with a \`secondStepToken\`, and \`POST /api/login/second-step\` sets the cookie. Some public routes answer more to those who are signed in.

**Errors** are \`{ message, fields? }\`, where \`fields\` gives the problem with each field by name.

**Lists** are arrays. They take \`limit\` and \`offset\`, and give their total in \`X-Total-Count\`.

**Edits.** A \`PUT\` changes only the fields that it is given. Send the \`updatedAt\` that you last read, and it answers 409 if someone has changed the record since.

**Repeats.** Send a random \`Idempotency-Key\` with a write, and the same key with each further try. A repeat changes nothing and gets the first answer. The same key with other words answers 409, with \`saved\`.

**Times** are answered in UTC. A time that is sent with no offset is read in the association's zone, which is \`timeZone\` in the settings.

**Uploads.** Ask an \`upload-url\` route for an address, \`PUT\` the bytes there, then record the upload.`;

export const REFUSALS = {
  400: 'Bad input. `fields` names what is wrong',
  401: 'Not signed in, or a wrong email or password',
  403: 'The account may not do this, the request came from another site, or its token is not valid',
  404: 'There is no such record, or the caller may not see it',
  409: 'It clashes with what is stored. After a stale edit, `fields` has `updatedAt`',
  413: 'The body or the file is too large',
  415: 'The body or the file is of a type that is not accepted',
  429: 'Too many attempts. `Retry-After` gives the seconds to wait',
  503: 'The site is having trouble. Try again',
};

/** The error statuses that a route of this shape can return. */
export function listRefusals(key: string, { access, query, body, stream, limit, service }: Route) {
  const { method, path } = splitRouteKey(key);
  const isWrite = method !== 'GET';
  const takesBody = isWrite && Boolean(body ?? stream);
  const checksPassword = service === 'gateway' && takesBody;
  const isPossible: Record<keyof typeof REFUSALS, boolean> = {
    400: takesBody || Boolean(query) || path.includes(':'),
    401: access !== 'public' || checksPassword,
    403: isWrite || access !== 'public' || service === 'gateway',
    404: path.includes(':'),
    409: isWrite || service === 'gateway',
    413: takesBody,
    415: takesBody,
    429: (limit !== undefined && 'tooMany' in limit) || checksPassword,
    503: true,
  };
  return Object.entries(isPossible).flatMap(([code, possible]) => (possible ? [code] : []));
}
