import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { withConnection } from '@cairn/tests/backups';
import { newMachine } from '@cairn/tests/command';
import { addDocument, addProject } from '@cairn/tests/factories';
import { openBucket, readOffsite, setUpOffsite, testBucket } from '@cairn/tests/offsite';
import { useSite } from '@cairn/tests/site';
import { ownStores } from '@cairn/tests/stores';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { loadConfig } from '../../startup/environment';

describe.skipIf(!inject('s3Settings'))('restoring an off-site copy', () => {
  const site = useSite({ settings: { MAIL_FROM: 'Ridge #1 <site@example.org>' } });
  let sheet, document;
  beforeAll(async () => {
    document = await addDocument(site, await addProject(site), { fileName: 'a.txt', bytes: 'The easement' });
    sheet = await setUpOffsite(site);
  });

  const restore = (machine, words, lines, settings) => {
    const run = machine.cairn(`restore ${words}`, settings);
    run.type(lines);
    return run.ended;
  };

  test('the sheet alone brings back the records, the files and SECRET', async () => {
    const [machine, stores] = [await newMachine(), await ownStores()];
    const { endpoint, bucket, recoveryKey, accessKeyId, secretAccessKey } = sheet;
    const fromPaper = recoveryKey.toLowerCase().replaceAll('0', 'O').replace(/.{4}/g, '$& ');
    const { code, output } = await restore(
      machine,
      `${endpoint}/${bucket} --region us-east-1`,
      [fromPaper, accessKeyId, secretAccessKey],
      { DATABASE_URL: stores.config.databaseUrl },
    );
    expect([code, output]).toEqual([0, expect.stringMatching(/Off-site backups are off.*recovered.env/s)]);
    for (const secret of [fromPaper, recoveryKey, secretAccessKey, site.config.secret])
      expect(output).not.toContain(secret);

    const read = (name) => readFile(join(machine.folder, 'data', name), 'utf8');
    // A trial copy must not get SECRET unasked.
    expect(existsSync(join(machine.folder, 'data/secret'))).toBe(false);
    execSync(/cat ".*/.exec(output)[0], { cwd: machine.folder });
    expect(loadConfig({}, join(machine.folder, '.env'))).toMatchObject({
      secret: site.config.secret,
      mailFrom: { name: 'Ridge #1', address: 'site@example.org' },
    });
    expect(await read(`files/${document.objectPath}`)).toBe('The easement');
    expect(await withConnection(stores, (database) => database('content.projects'))).toHaveLength(1);
    expect((await readdir(join(machine.folder, 'data'))).join()).not.toContain('decrypted');
  });

  test('a damaged newest copy leads to the command for the one before it', async () => {
    const { endpoint, bucket, folder, recoveryKey, accessKeyId, secretAccessKey } = sheet;
    const [{ key }] = (await readOffsite(site)).copies;
    const inAnHour = new Date(Date.now() + 3_600_000).toISOString().replace(/:|\.\d+/g, '');
    const cut = (await openBucket().get(key)).subarray(0, -1);
    await openBucket().put(`${folder}/cairn-${inAnHour}.tar.gz.age`, cut);
    const words = `${endpoint}/${bucket} --region us-east-1`;
    const { code, output } = await restore(await newMachine(), words, [
      recoveryKey,
      accessKeyId,
      secretAccessKey,
    ]);
    expect(code).toBe(1);
    expect(output).toContain(
      `cairn restore ${endpoint}/${bucket}/${key} --region us-east-1\nNothing was changed.`,
    );
  });

  test('a mistyped key, another key, a cut file and a deleted access key are each named, and change nothing', async () => {
    const machine = await newMachine();
    const copy = await openBucket().get((await readOffsite(site)).copies[0].key);
    await writeFile(join(machine.folder, 'copy.age'), copy);
    await writeFile(join(machine.folder, 'cut.age'), copy.subarray(0, -1));
    await writeFile(join(machine.folder, 'key.txt'), `# created: today\n${sheet.recoveryKey}\n`);
    const other = (await testBucket(site)).body.recoveryKey;

    for (const [words, lines, reason] of [
      ['copy.age', [sheet.recoveryKey.slice(0, -1)], 'a character is wrong or missing'],
      ['copy.age', [other], 'This recovery key does not open copy.age'],
      ['cut.age --key-file key.txt', [], 'cut.age is truncated or damaged'],
      [`${sheet.endpoint}/${sheet.bucket}`, [other, 'gone', 'gone'], 'does not know this access key'],
    ]) {
      const { code, output } = await restore(machine, words, lines);
      expect([code, output]).toEqual([1, expect.stringMatching(`${reason}.*Nothing was changed`)]);
      expect(output).not.toContain('AGE-SECRET');
    }
    expect(existsSync(join(machine.folder, 'data'))).toBe(false);
  });
});
