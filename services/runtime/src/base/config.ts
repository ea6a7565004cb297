import { isIP } from 'node:net';
import { join, resolve } from 'node:path';
import { newAccount, toUrl, twilioDetails } from '@cairn/contracts';
import { z } from 'zod';
import { LOG_LEVELS } from './log';
import { SetupError } from './setup-error';

const number = (min: number, max: number) => {
  const message = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, message)
    .transform(Number)
    .pipe(z.number().min(min, message).max(max, message));
};

const address = (scheme: RegExp, example: string) =>
  z.string().refine((value) => scheme.test(value) && toUrl(value), {
    error: `must be an address such as ${example}`,
    abort: true,
  });

const replicas = z
  .string()
  .transform((list) => list.split(',').flatMap((url) => url.trim() || []))
  .refine(
    (urls) => urls.length > 0 && urls.every((url) => /^http:\/\/[^/?#@]+\/?$/.test(url) && toUrl(url)),
    'must be an address such as http://10.0.0.2:3000, or several with commas between them',
  );

const toHttpUrl = (host: string) => `http://${host.includes(':') ? `[${host}]` : host}`;

const host = z
  .string()
  .refine(
    (name) => /^[\w.:-]+$/.test(name) && toUrl(toHttpUrl(name)),
    'must be a host name or an IP address, such as 0.0.0.0',
  );

function isResolverAddress(value: string) {
  const [, ip = value, port = '53'] = /^([\d.]+):(\d+)$/.exec(value) ?? [];
  return isIP(ip) !== 0 && Number(port) >= 1 && Number(port) <= 65535;
}

const isEmail = (value: string) => newAccount.shape.email.safeParse(value).success;

export interface Mailbox {
  name?: string;
  address: string;
}

function parseMailbox(text: string): Mailbox {
  const [, name, address = text] = /^\s*"?(.*?)"?\s*<(.+)>\s*$/.exec(text) ?? [];
  return { ...(name && { name }), address: address.trim() };
}

const variables = z.object({
  HOST: host.default('127.0.0.1'),
  PORT: number(1, 65535).default(3000),
  PUBLIC_URL: address(/^https?:\/\//, 'https://example.org')
    .refine((value) => new URL(value).pathname === '/', 'must have no path: the site lives at the root')
    .optional(),
  DATA_DIR: z.string().default('data'),
  BACKUP_DIR: z.string().optional(),
  NIGHTLY_BACKUP: z.stringbool('must be on or off').default(true),
  DATABASE_URL: address(/^postgres(ql)?:\/\//, 'postgres://user:password@host/cairn').optional(),
  REDIS_URL: address(/^rediss?:\/\//, 'redis://host:6379').optional(),
  S3_BUCKET: z.string().optional(),
  S3_ENDPOINT: address(/^https?:\/\//, 'https://s3.example.org').optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  ADMIN_EMAIL: z.string().refine(isEmail, 'must be an email address').optional(),
  ADMIN_PASSWORD: z
    .string()
    .refine((value) => newAccount.shape.password.safeParse(value).success, 'must be 12 to 256 characters')
    .optional(),
  SMTP_URL: address(/^smtps?:\/\//, 'smtps://user:password@mail.example.org').optional(),
  IMAP_URL: address(
    /^imaps?:\/\/[^:/]+:[^/]+@[^/]+\/?$/,
    'imaps://user:password@mail.example.org',
  ).optional(),
  MAIL_FROM: z
    .string()
    .transform(parseMailbox)
    .refine(({ address }) => isEmail(address), 'must be an address, such as Cairn <site@example.org>')
    .optional(),
  MAIL_RATE: z
    .string()
    .regex(
      /^\d{1,9}(\.\d{1,3})?$/,
      'must be a number of messages a second, such as 10 or 0.5, or 0 for no limit',
    )
    .transform(Number)
    .default(10),
  TWILIO_ACCOUNT_SID: z.string().optional(),
  TWILIO_AUTH_TOKEN: z.string().optional(),
  TWILIO_FROM: z.string().optional(),
  TWILIO_API_URL: address(/^https?:\/\//, 'http://127.0.0.1:4010').optional(),
  PUSH_SERVICE_URL: address(/^https?:\/\//, 'http://127.0.0.1:4020').optional(),
  DNS_SERVER: z
    .string()
    .refine(isResolverAddress, 'must be an IP address, such as 10.0.0.2 or 10.0.0.2:5353')
    .optional(),
  CONTENT_URL: replicas.optional(),
  DOCUMENTS_URL: replicas.optional(),
  IDENTITY_URL: replicas.optional(),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  METRICS_HOST: host.default('127.0.0.1'),
  METRICS_PORT: number(1, 65535).optional(),
  TRUST_PROXY: number(0, 10).default(0),
  SECRET: z.string().min(32, 'must be at least 32 characters').optional(),
});
type Variables = z.output<typeof variables>;

/** The second of each pair is required once the first is set. */
const REQUIRED_PAIRS: [keyof Variables, keyof Variables][] = [
  ['ADMIN_EMAIL', 'ADMIN_PASSWORD'],
  ['ADMIN_PASSWORD', 'ADMIN_EMAIL'],
  ['TWILIO_ACCOUNT_SID', 'TWILIO_AUTH_TOKEN'],
  ['TWILIO_AUTH_TOKEN', 'TWILIO_FROM'],
  ['TWILIO_FROM', 'TWILIO_ACCOUNT_SID'],
  ['S3_ENDPOINT', 'S3_BUCKET'],
  ['S3_ACCESS_KEY_ID', 'S3_BUCKET'],
  ['S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'],
  ['S3_SECRET_ACCESS_KEY', 'S3_ACCESS_KEY_ID'],
];

/** Only Twilio itself insists on these forms. */
function checkTwilio({ TWILIO_API_URL, TWILIO_ACCOUNT_SID, TWILIO_FROM }: Variables) {
  if (TWILIO_API_URL) return;
  if (TWILIO_ACCOUNT_SID && !twilioDetails.shape.accountSid.safeParse(TWILIO_ACCOUNT_SID).success)
    throw new SetupError('TWILIO_ACCOUNT_SID must be AC and 32 hexadecimal digits.');
  if (TWILIO_FROM && !/^\+\d{8,15}$/.test(TWILIO_FROM))
    throw new SetupError('TWILIO_FROM must be a phone number such as +15095550100.');
}

function readVariables(environment: Record<string, string | undefined>) {
  const set = Object.entries(environment).filter(([, value]) => value?.trim());
  const { data, error } = variables.safeParse(Object.fromEntries(set));
  // The value stays out of the message, because it may hold a password.
  if (error)
    throw new SetupError(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join(' '));
  checkTwilio(data);
  const unmet = REQUIRED_PAIRS.find(([given, needed]) => data[given] && !data[needed]);
  if (unmet) throw new SetupError(`${unmet[1]} must be set too, because ${unmet[0]} is.`);
  if (data.METRICS_PORT === data.PORT) throw new SetupError('METRICS_PORT must differ from PORT.');
  return data;
}

/** These belong to the association and not to the machine, so an encrypted backup takes them along. */
const PORTABLE = /^(PUBLIC_URL|SMTP_URL|IMAP_URL|MAIL_\w+|TWILIO_\w+)$/;

const pickPortable = (environment: Record<string, string | undefined>) =>
  Object.fromEntries(
    Object.keys(variables.shape).flatMap((name) => {
      const value = environment[name];
      return PORTABLE.test(name) && value?.trim() ? [[name, value]] : [];
    }),
  );

function localAddress({ HOST, PORT }: Variables) {
  const host = HOST === '0.0.0.0' || HOST === '::' ? 'localhost' : HOST;
  return `${toHttpUrl(host)}:${PORT}`;
}

export function readConfig(environment: Record<string, string | undefined>) {
  const env = readVariables(environment);
  const publicUrl = new URL(env.PUBLIC_URL ?? localAddress(env));
  const domain = /^[a-z].*\./.test(publicUrl.hostname) ? publicUrl.hostname : 'cairn.invalid';
  return {
    host: env.HOST,
    port: env.PORT,
    publicUrl: publicUrl.origin,
    isPublicUrlSet: env.PUBLIC_URL !== undefined,
    smtpUrl: env.SMTP_URL,
    imapUrl: env.IMAP_URL,
    mailFrom: env.MAIL_FROM ?? { address: `no-reply@${domain}` },
    mailRate: env.MAIL_RATE,
    twilio:
      env.TWILIO_ACCOUNT_SID && env.TWILIO_AUTH_TOKEN && env.TWILIO_FROM
        ? { accountSid: env.TWILIO_ACCOUNT_SID, authToken: env.TWILIO_AUTH_TOKEN, from: env.TWILIO_FROM }
        : undefined,
    twilioApiUrl: env.TWILIO_API_URL,
    pushServiceUrl: env.PUSH_SERVICE_URL,
    dnsServer: env.DNS_SERVER,
    /** Set by `cairn demo`, which sends no mail. */
    isDemo: false,
    dataDir: resolve(env.DATA_DIR),
    backupDir: resolve(env.BACKUP_DIR ?? join(env.DATA_DIR, 'backups')),
    isBackupNightly: env.NIGHTLY_BACKUP,
    databaseUrl: env.DATABASE_URL,
    redisUrl: env.REDIS_URL,
    serviceUrls: { content: env.CONTENT_URL, documents: env.DOCUMENTS_URL, identity: env.IDENTITY_URL },
    logLevel: env.LOG_LEVEL,
    metrics: env.METRICS_PORT ? { host: env.METRICS_HOST, port: env.METRICS_PORT } : undefined,
    trustProxy: env.TRUST_PROXY,
    secret: env.SECRET,
    portableSettings: pickPortable(environment),
    admin:
      env.ADMIN_EMAIL && env.ADMIN_PASSWORD
        ? { email: env.ADMIN_EMAIL, password: env.ADMIN_PASSWORD }
        : undefined,
    s3: env.S3_BUCKET
      ? {
          bucket: env.S3_BUCKET,
          endpoint: env.S3_ENDPOINT,
          region: env.S3_REGION,
          credentials:
            env.S3_ACCESS_KEY_ID && env.S3_SECRET_ACCESS_KEY
              ? { accessKeyId: env.S3_ACCESS_KEY_ID, secretAccessKey: env.S3_SECRET_ACCESS_KEY }
              : undefined,
        }
      : undefined,
  };
}

export type Config = ReturnType<typeof readConfig>;

/** The config after the private servers have started and the secret exists. */
export type SiteConfig = Config & { databaseUrl: string; redisUrl: string; secret: string };
