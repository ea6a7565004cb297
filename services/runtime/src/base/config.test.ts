import { expect, test } from 'vitest';
import { readConfig } from './config';
import { SetupError } from './setup-error';

function refusalOf(environment) {
  try {
    readConfig(environment);
  } catch (error) {
    expect(error).toBeInstanceOf(SetupError);
    return error.message;
  }
}

test('a site with no settings, or empty ones, listens on this machine only and keeps files on disk', () => {
  const defaults = {
    host: '127.0.0.1',
    port: 3000,
    publicUrl: 'http://127.0.0.1:3000',
    trustProxy: 0,
    s3: undefined,
  };

  expect(readConfig({})).toMatchObject(defaults);
  expect(readConfig({ PORT: '', HOST: ' ', S3_BUCKET: '' })).toMatchObject(defaults);
});

test.each([
  [{ HOST: '0.0.0.0', PORT: '8080' }, 'http://localhost:8080'],
  [{ HOST: '::1' }, 'http://[::1]:3000'],
  [{ PUBLIC_URL: 'https://Marmot.example.org/' }, 'https://marmot.example.org'],
])('with %j, links begin %s', (environment, publicUrl) => {
  expect(readConfig(environment).publicUrl).toBe(publicUrl);
});

test.each([
  ['PORT', '70000'],
  ['PORT', 'eighty'],
  ['HOST', 'two words'],
  ['HOST', '127.0.0.256'],
  ['HOST', ':::1'],
  ['PUBLIC_URL', 'marmot.example.org'],
  ['PUBLIC_URL', 'https://example.org/marmot'],
  ['DATABASE_URL', 'mysql://cairn:hushed@db.example.org/cairn'],
  ['REDIS_URL', 'redis://:hushed@cache.example.org:port'],
  ['S3_ENDPOINT', 'files.example.org'],
  ['ADMIN_EMAIL', 'treasurer@'],
  ['ADMIN_PASSWORD', 'hushed'],
  ['TRUST_PROXY', 'true'],
  ['SECRET', 'hushed'],
])('the operator is told that %s is wrong, and "%s" is not repeated', (name, value) => {
  const message = refusalOf({ [name]: value });

  expect(message).toMatch(new RegExp(`^${name} must `));
  expect(message).not.toContain(value);
});

test('every wrong setting is named at once', () => {
  expect(refusalOf({ PORT: '0', SECRET: 'short' })).toBe(
    'PORT must be a whole number from 1 to 65535. SECRET must be at least 32 characters.',
  );
});

test.each([
  [{ ADMIN_EMAIL: 'chair@example.org' }, 'ADMIN_PASSWORD must be set too, because ADMIN_EMAIL is.'],
  [{ S3_ENDPOINT: 'https://files.example.org' }, 'S3_BUCKET must be set too, because S3_ENDPOINT is.'],
  [
    { S3_BUCKET: 'files', S3_ACCESS_KEY_ID: 'id' },
    'S3_SECRET_ACCESS_KEY must be set too, because S3_ACCESS_KEY_ID is.',
  ],
])('%j alone is not enough', (environment, message) => {
  expect(refusalOf(environment)).toBe(message);
});
