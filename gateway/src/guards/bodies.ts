import { ApiError } from '@cairn/contracts';
import express, { type Request, type RequestHandler, type Response } from 'express';

const limit = '1mb';

function bodyReader(parser: RequestHandler, mediaType: string, malformed: string) {
  return async (request: Request, response: Response): Promise<unknown> => {
    if (request.is(mediaType) === false && request.get('Content-Length') !== '0') {
      throw new ApiError(415, `The request body must be sent with Content-Type: ${mediaType}`);
    }
    const error = await new Promise<unknown>((resolve) => void parser(request, response, resolve));
    if (!error) return request.body === undefined ? {} : request.body;
    const { status, message } = error as { status: number; message: string };
    if (status === 413) throw new ApiError(413, 'The request is too large. The limit is 1 MB');
    throw status === 415
      ? new ApiError(415, `The request body has an ${message}`)
      : new ApiError(400, malformed);
  };
}

export const readJson = bodyReader(
  express.json({ limit, strict: false }),
  'application/json',
  'The request body is not valid JSON',
);

export const readForm = bodyReader(
  express.urlencoded({ limit }),
  'application/x-www-form-urlencoded',
  'The form could not be read',
);
