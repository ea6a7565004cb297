import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  ApiError,
  isApiError,
  MAX_ATTACHMENTS,
  REFUSED_FILE_FIELD,
  routes,
  STORED_FILE_FIELD,
  toApiError,
  TOO_MANY_ATTACHMENTS,
  unavailable,
  type Attachment,
} from '@cairn/contracts';
import { readJsonBody, type ServiceClient } from '@cairn/runtime';
import busboy from 'busboy';
import { readForm } from '../guards/bodies';
import { isUnsubscribing } from '../guards/cross-site';
import type { Limited } from '../guards/limits';
import { findNetwork } from '../guards/networks';
import type { Visit } from '../guards/visit';

type Form = Record<string, string>;

const UPLOAD = 'POST /api/attachments';
/** A field that is cut short here is still far past its own limit, so the form says that it is too long. */
const limits = { fields: 60, fieldSize: 50_000 };

/** Reads a form that was sent with no script. Its files are stored as they arrive, just as a script would send them. */
export function createFormReader(services: ServiceClient, limited: Limited) {
  async function store(visit: Visit, fileName: string, body: Readable, signal: AbortSignal) {
    await limited(UPLOAD, routes[UPLOAD], visit, () => Promise.resolve({ status: 200 }));
    const url = `/api/attachments?${String(new URLSearchParams({ fileName: fileName.slice(-255) }))}`;
    const caller = { ...visit.caller, network: findNetwork(visit.request) };
    const answer = await services.open({ method: 'POST', url, body, signal }, caller);
    const response = { status: answer.statusCode ?? 503, body: await readJsonBody(answer) };
    if (response.status >= 400) throw toApiError(response);
    return response.body as Attachment;
  }

  async function readMultipart(visit: Visit) {
    const form: Form = {};
    const storing: Promise<Form>[] = [];
    let hasTooMany = false;

    async function take(fileName: string, bytes: Readable, refused: string): Promise<Form> {
      // Ends the call if the sender hangs up, or if the file is refused before its end.
      const call = new AbortController();
      bytes.on('error', () => call.abort());
      try {
        const stored = await store(visit, fileName, bytes, call.signal);
        return { [STORED_FILE_FIELD + stored.key]: stored.fileName };
      } catch (error) {
        call.abort();
        return { [refused]: (isApiError(error) ? error : unavailable()).message };
      } finally {
        // The fields after it can be read only once it has gone by.
        bytes.unpipe().resume();
      }
    }

    const parser = busboy({ headers: visit.request.headers, defParamCharset: 'utf8', limits })
      .on('field', (name, value) => void (form[name] = value))
      .on('file', (_, bytes, { filename }) => {
        // A file field that was left empty is sent too, with no name.
        hasTooMany ||= Boolean(filename) && storing.length === MAX_ATTACHMENTS;
        if (!filename || hasTooMany) bytes.on('error', () => undefined).resume();
        else storing.push(take(filename, bytes, REFUSED_FILE_FIELD + storing.length));
      });
    await pipeline(visit.request, parser);
    const files = await Promise.all(storing);
    return Object.assign(
      form,
      ...files,
      hasTooMany && { [REFUSED_FILE_FIELD]: TOO_MANY_ATTACHMENTS },
    ) as Form;
  }

  return async function readPostedForm(visit: Visit) {
    const { request, response } = visit;
    if (isUnsubscribing(request)) return {};
    if (!request.is('multipart/form-data')) return (await readForm(request, response)) as Form;
    // The error page sends the body again.
    const form = await readMultipart(visit).catch(() =>
      Promise.reject(new ApiError(400, 'The form could not be read')),
    );
    return (request.body = form);
  };
}
