import { routes, splitRouteKey, type Route } from '@cairn/contracts';
import { z } from 'zod';
import {
  createDocument,
  type ZodOpenApiOperationObject,
  type ZodOpenApiPathsObject,
  type ZodOpenApiResponseObject,
} from 'zod-openapi';
import { INTRODUCTION, REFUSALS, listRefusals } from './openapi.wording';

interface Site {
  url: string;
  version: string;
  cookieName: string;
}

const PARAMETER = /:(\w+)/g;
const BYTES = { '*/*': {} };
const json = (schema: z.ZodType) => ({ 'application/json': { schema } });

const refusal = z
  .object({
    message: z.string().meta({ description: 'Fit to show to a person' }),
    fields: z.record(z.string(), z.string()).optional().meta({ description: 'The problem with each field' }),
    secondStepToken: z.string().optional().meta({ description: 'For `POST /api/login/second-step`' }),
    saved: z
      .object({ id: z.string(), title: z.string(), updatedAt: z.string() })
      .partial()
      .optional()
      .meta({ description: 'What an earlier request with the same `Idempotency-Key` saved' }),
  })
  .meta({ id: 'Error' });

const keyHeader = z.object({
  'Idempotency-Key': z
    .string()
    .min(1)
    .max(255)
    .optional()
    .meta({ description: 'A repeat gets the first answer' }),
});

function describeAnswer({ list, response, mediaType, stream }: Route): ZodOpenApiResponseObject | undefined {
  if (list) {
    const total = z.int().meta({ description: 'How many there are, whatever `limit` and `offset` say' });
    return {
      description: 'The list, whole unless `limit` or `offset` is given',
      headers: z.object({ 'X-Total-Count': total }),
      content: json(z.array(list)),
    };
  }
  if (mediaType) return { description: 'The file', content: { [mediaType]: {} } };
  if (response) return { description: 'Done', content: json(response) };
  return stream && { description: 'The file, with its own Content-Type', content: BYTES };
}

function describeBody(method: string, { body, stream }: Route) {
  if (body) return { required: true, content: json(body) };
  if (!stream || method === 'GET') return undefined;
  return { required: true, description: 'The bytes of the file, not a form', content: BYTES };
}

function describeOperation(key: string, route: Route): ZodOpenApiOperationObject {
  const { method, path } = splitRouteKey(key);
  const { access, service, query, limit, status = 200 } = route;
  const names = [...path.matchAll(PARAMETER)].map(([, name = '']) => name);
  const answer = describeAnswer(route);
  const refusals = listRefusals(key, route).map(
    (code) => [code, { $ref: `#/components/responses/${code}` }] as const,
  );

  return {
    operationId: key.toLowerCase().replace(/\W+(\w)/g, (_, letter: string) => letter.toUpperCase()),
    summary: key,
    description:
      limit && `One network address may do this ${limit.accepted} times in ${limit.minutes} minutes.`,
    tags: [/^\/api\/(?:admin\/)?([\w-]+)/.exec(path)?.[1] ?? 'files and feeds'],
    security: access === 'public' ? [] : [{ signIn: [] }],
    requestParams: {
      path: z.object(Object.fromEntries(names.map((name) => [name, z.string()]))),
      ...(query && { query }),
      ...(method !== 'GET' && service !== 'gateway' && { header: keyHeader }),
    },
    requestBody: describeBody(method, route),
    responses: {
      ...(answer ? { [status]: answer } : { 204: { description: 'Done' } }),
      ...Object.fromEntries(refusals),
    },
  };
}

/** The OpenAPI document: every route of the contracts that the gateway exposes. */
export function describeApi({ url, version, cookieName }: Site) {
  const paths: ZodOpenApiPathsObject = {};
  for (const [key, route] of Object.entries<Route>(routes)) {
    if (route.access === 'internal') continue;
    const { method, path } = splitRouteKey(key);
    const template = path.replace(PARAMETER, '{$1}');
    paths[template] = { ...paths[template], [method.toLowerCase()]: describeOperation(key, route) };
  }

  const responses = Object.entries(REFUSALS).map(
    ([code, description]) => [code, { description, content: json(refusal) }] as const,
  );
  return createDocument({
    openapi: '3.1.0',
    info: { title: 'Cairn', version, description: INTRODUCTION, license: { name: 'MIT', identifier: 'MIT' } },
    servers: [{ url }],
    paths,
    components: {
      responses: Object.fromEntries(responses),
      securitySchemes: {
        signIn: { type: 'apiKey', in: 'cookie', name: cookieName, description: 'Set by `POST /api/login`' },
      },
    },
  });
}
