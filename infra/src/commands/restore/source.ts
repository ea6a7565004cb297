import { createReadStream } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, rmdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { bucketFields, DAY_MS, formatFileSize, toUrl } from '@cairn/contracts';
import {
  explainBucketError,
  FOLDER_PREFIX,
  parseBackupName,
  parseRecoveryKey,
  withBucket,
  type Bucket,
} from '@cairn/documents/jobs';
import { SetupError, toSentence, type Config } from '@cairn/runtime';
import { BadArchiveError, decryptArchive, isEncrypted, type Watcher } from '@cairn/workers/backup';
import { openPrompt, type Prompt } from './prompt';

export interface SourceFlags {
  keyFile?: string;
  region?: string;
  replace?: true;
}

const MISTYPED = 'That is not a whole recovery key: a character is wrong or missing.';

const isBucketAddress = (source: string) => /^https?:\/\//i.test(source);

async function readKey(prompt: Prompt, { keyFile }: SourceFlags) {
  if (keyFile && /AGE-SECRET-KEY-1/i.test(keyFile))
    throw new SetupError('--key-file takes the name of a file. Leave it out, and type the key when asked.');
  for (;;) {
    const key = await parseRecoveryKey(
      await (keyFile ? readFile(keyFile, 'utf8') : prompt.ask('Recovery key')),
    );
    if (key) return key;
    if (keyFile || !prompt.isTerminal) throw new SetupError(MISTYPED);
    console.error(`${MISTYPED} Try again.`);
  }
}

async function readBucket(prompt: Prompt, address: string, { region }: SourceFlags) {
  const { origin: endpoint, pathname = '' } = toUrl(address) ?? {};
  const [, bucket, ...rest] = pathname.split('/');
  if (!bucket)
    throw new SetupError('Give the endpoint and the bucket, as in https://s3.example.org/backups.');
  const [accessKeyId, secretAccessKey] = [
    await prompt.ask('Access key ID'),
    await prompt.ask('Secret access key'),
  ];
  const { data, error } = bucketFields.safeParse({ endpoint, region, bucket, accessKeyId, secretAccessKey });
  if (error) throw new SetupError(`${error.issues[0]?.message}.`);
  return { details: data, path: rest.join('/') };
}

function explain(error: unknown): never {
  const advice = explainBucketError(error);
  throw advice ? new SetupError(`${advice.text} (${toSentence(error)})`) : error;
}

/** Under any recovery key, newest first. */
async function listCopies(bucket: Bucket) {
  return (await bucket.list(FOLDER_PREFIX))
    .flatMap((object) => {
      const backup = object.key.endsWith('.age') && parseBackupName(basename(object.key, '.age'));
      return backup ? { ...object, ...backup } : [];
    })
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}

async function chooseCopy(bucket: Bucket, path: string, folder: string) {
  const all = await listCopies(bucket);
  const isNamed = path.endsWith('.age');
  const fitting = all.filter(({ key }) => (isNamed ? key === path : key.startsWith(`${folder}/`)));
  // One that a wrong clock dated in the future is not the newest.
  const copy = fitting.find(({ createdAt }) => Date.parse(createdAt) < Date.now() + DAY_MS) ?? fitting[0];
  if (!copy) {
    const wanted = isNamed ? path : `copy for this recovery key, which would be in ${folder}/`;
    throw new SetupError(`The bucket has no ${wanted}. To see what it has, add --list.`);
  }
  const newer = !isNamed && all.find((other) => !fitting.includes(other) && other.createdAt > copy.createdAt);
  if (newer) {
    console.error(
      `Warning: ${newer.key} is newer, and needs another key. Unless it is another site’s, find the newer recovery sheet.`,
    );
  }
  const older = all.find(({ key, createdAt }) => dirname(key) === folder && createdAt < copy.createdAt);
  return { ...copy, olderKey: older?.key };
}

function offerOlder(address: string, { region, keyFile, replace }: SourceFlags) {
  const flags = [
    region && `--region ${region}`,
    keyFile && `--key-file "${keyFile}"`,
    replace && '--replace',
  ];
  return `\nTo restore the copy before it, run:\n  ${['cairn restore', address, ...flags].filter(Boolean).join(' ')}\n`;
}

export async function printCopies(address: string, flags: SourceFlags) {
  if (!isBucketAddress(address)) throw new SetupError('--list needs the address of a bucket.');
  const prompt = openPrompt();
  const { details } = await readBucket(prompt, address, flags).finally(prompt.close);
  const copies = await withBucket(details, undefined, listCopies).catch(explain);
  for (const { key, size } of copies)
    console.log(`${details.endpoint}/${details.bucket}/${key}  ${formatFileSize(size)}`);
  if (copies.length === 0) console.log('The bucket has no copies.');
}

/** What errors call the archive, and what to do if it is bad. */
interface Chosen {
  name: string;
  advice?: string;
}

async function decrypt(
  source: string,
  to: string,
  flags: SourceFlags & Watcher,
  onChosen: (chosen: Chosen) => void,
) {
  const { signal, onProgress } = flags;
  const prompt = openPrompt(signal);
  const askAll = async () => ({
    ...(await readKey(prompt, flags)),
    place: isBucketAddress(source) && (await readBucket(prompt, source, flags)),
  });
  const { recoveryKey, folder, place } = await askAll().finally(prompt.close);
  if (!place) {
    onProgress?.('Decrypting', 0, 0);
    return decryptArchive(createReadStream(source), { name: source, recoveryKey, to, signal });
  }

  return withBucket(place.details, signal, async (bucket) => {
    const { key, size, olderKey } = await chooseCopy(bucket, place.path, folder);
    const address = `${place.details.endpoint}/${place.details.bucket}`;
    onChosen({ name: key, advice: olderKey && offerOlder(`${address}/${olderKey}`, flags) });
    async function* download() {
      let done = 0;
      onProgress?.(`Downloading ${key}`, done, size);
      for await (const part of bucket.download(key, size)) {
        yield part;
        onProgress?.(`Downloading ${key}`, (done += part.length), size);
      }
    }
    await decryptArchive(download(), { name: key, recoveryKey, to, signal });
  }).catch(explain);
}

/** Gives `work` a plain archive: the file itself, or a decrypted copy that is removed afterward. */
export async function withPlainArchive<Result>(
  { dataDir }: Config,
  source: string,
  options: SourceFlags & Watcher,
  work: (path: string) => Promise<Result>,
) {
  if (!isBucketAddress(source) && !(await isEncrypted(source))) return work(source);
  // Not the system's temporary folder, which may be in memory.
  const isNew = await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const scratch = await mkdtemp(join(dataDir, 'decrypted-'));
  const path = join(scratch, 'archive');
  let chosen: Chosen = { name: source };
  try {
    await decrypt(source, path, options, (copy) => (chosen = copy));
    return await work(path);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const advice = error instanceof BadArchiveError ? chosen.advice : undefined;
    throw new SetupError(error.message.replaceAll(path, chosen.name) + (advice ?? ''));
  } finally {
    await rm(scratch, { recursive: true, force: true });
    // This fails, as it should, once a site is there.
    if (isNew) await rmdir(dataDir).catch(() => undefined);
  }
}
