import { randomBytes } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CreateBucketCommand, DeleteObjectCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { findErrorLine, launch, type Child } from '@cairn/infra/local/launch';
import { obtainProgram } from '@cairn/infra/local/obtain-program';
import { findPrograms } from '@cairn/infra/local/program-search';
import { describeError } from '@cairn/runtime';
import { reservePort } from './ports';

interface Bucket {
  endpoint: string;
  bucket: string;
  accessKeyId: string;
  secretAccessKey: string;
  region: string;
}

interface Seaweed {
  /** The site's settings for this bucket. */
  settings: Record<string, string>;
  /** The process that runs now. Once it has ended, `start` brings the same bucket back. */
  child(): Child;
  start(): Promise<void>;
  stop(): Promise<void>;
}

const PARTS = ['master', 'volume', 'filer', 's3'];
const START_DEADLINE_MS = 60_000;

/** A real S3 server with one empty bucket, or nothing, with the reason said, when it cannot be had. */
export async function startSeaweed(say: (line: string) => void): Promise<Seaweed | undefined> {
  const folder = await mkdtemp(join(tmpdir(), 'cairn-s3-'));
  const ports = await choosePorts();
  let child: Child | undefined;
  const stop = async () => {
    // Its orderly shutdown takes seconds, to save data that is about to be deleted.
    await child?.stop('SIGKILL');
    await Promise.all(
      [folder, ...socketsFor(ports)].map((path) => rm(path, { recursive: true, force: true })),
    );
  };

  try {
    const find = async () => findPrograms('weed')[0];
    const program = await obtainProgram(
      { name: 'SeaweedFS', packages: { conda: 'seaweedfs' }, find },
      { say },
    );
    const keys = { accessKey: randomBytes(10).toString('hex'), secretKey: randomBytes(20).toString('hex') };
    const identities = [{ name: 'tests', credentials: [keys], actions: ['Admin', 'Read', 'Write', 'List'] }];
    await writeFile(join(folder, 's3.json'), JSON.stringify({ identities }));

    const bucket = {
      endpoint: `http://127.0.0.1:${ports.get('s3.port')}`,
      bucket: 'cairn',
      accessKeyId: keys.accessKey,
      secretAccessKey: keys.secretKey,
      region: 'us-east-1',
    };
    const start = async () => {
      const isNew = !child;
      child = await launch({ program, args: argumentsFor(ports), cwd: folder, logFile: join(folder, 'log') });
      await untilWritable(bucket, child, isNew);
    };
    await start();
    return { settings: settingsFor(bucket), child: () => child!, start, stop };
  } catch (error) {
    await stop();
    say(`There is no S3 server to test against. ${describeError(error)}`);
    return undefined;
  }
}

const settingsFor = ({ bucket, endpoint, region, accessKeyId, secretAccessKey }: Bucket) => ({
  S3_BUCKET: bucket,
  S3_ENDPOINT: endpoint,
  S3_REGION: region,
  S3_ACCESS_KEY_ID: accessKeyId,
  S3_SECRET_ACCESS_KEY: secretAccessKey,
});

async function choosePorts(): Promise<Map<string, number>> {
  const flags = PARTS.flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
  const ports = new Set<number>();
  while (ports.size < flags.length) ports.add(await reservePort());
  return new Map([...ports].map((port, index) => [flags[index]!, port]));
}

/** It makes these in /tmp, whatever it is told. */
function socketsFor(ports: Map<string, number>): string[] {
  return PARTS.map((part) => `/tmp/seaweedfs-${part}-grpc-${ports.get(`${part}.port.grpc`)}.sock`);
}

function argumentsFor(ports: Map<string, number>): string[] {
  return [
    '-logtostderr=true',
    'server',
    '-dir=.',
    '-ip=127.0.0.1',
    '-ip.bind=127.0.0.1',
    '-master.telemetry=false',
    // With no peers there is no election to wait for.
    '-master.peers=none',
    '-master.volumeSizeLimitMB=256',
    '-volume.max=32',
    '-volume.minFreeSpace=0',
    '-volume.preStopSeconds=0',
    '-filer.localSocket=filer.sock',
    '-s3',
    '-s3.config=s3.json',
    '-s3.localSocket=s3.sock',
    '-s3.port.iceberg=0',
    ...[...ports].map(([flag, port]) => `-${flag}=${port}`),
  ];
}

async function untilWritable(
  { endpoint, region, bucket, ...credentials }: Bucket,
  server: Child,
  isNew: boolean,
) {
  const client = new S3Client({ endpoint, region, credentials, forcePathStyle: true, maxAttempts: 1 });
  const abortSignal = AbortSignal.timeout(START_DEADLINE_MS);
  const probe = { Bucket: bucket, Key: 'probe' };

  // Its parts come up one by one, so any step may be too early.
  async function persist(step: () => Promise<unknown>) {
    for (;;) {
      try {
        return await step();
      } catch (error) {
        if (!server.running()) throw new Error(`SeaweedFS ended: ${findErrorLine(await server.output())}.`);
        if (abortSignal.aborted) throw error;
        await sleep(50);
      }
    }
  }

  try {
    if (isNew) await persist(() => client.send(new CreateBucketCommand({ Bucket: bucket }), { abortSignal }));
    await persist(() => client.send(new PutObjectCommand({ ...probe, Body: 'probe' }), { abortSignal }));
    await client.send(new DeleteObjectCommand(probe), { abortSignal });
  } finally {
    client.destroy();
  }
}
