import { execFile } from 'node:child_process';
import { cp, readFile, stat, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { fillIn, open, press, see, visit } from '../harness/browser';
import { createReplica } from '../harness/cluster';
import { newMachine } from '../harness/command';
import { root } from '../harness/compose';
import { useSite } from '../harness/site';

const site = useSite();

const COPIED = ['package.json', 'package-lock.json', 'dist', 'infra', 'mfe-admin', 'mfe-public'];
const LINKED = ['node_modules', 'docs', 'gateway', 'services', 'shell'];

/** A built checkout whose remotes can be edited, with a gateway of its own in front of the site's services. */
async function secondCheckout() {
  const { folder, port } = await newMachine();
  for (const name of COPIED) await cp(join(root, name), join(folder, name), { recursive: true });
  for (const name of LINKED) await symlink(join(root, name), join(folder, name));

  const { config, serviceUrls } = site;
  const settings = {
    HOST: '127.0.0.1',
    PORT: String(port),
    SECRET: config.secret,
    DATABASE_URL: config.databaseUrl,
    REDIS_URL: config.redisUrl,
    CONTENT_URL: serviceUrls.content,
    DOCUMENTS_URL: serviceUrls.documents,
    IDENTITY_URL: serviceUrls.identity,
  };
  const gateway = createReplica(['serve', 'gateway'], settings, folder, join(folder, 'dist'));
  onTestFinished(gateway.kill);
  await gateway.start();

  return {
    gateway,
    shellBuiltAt: async () => (await stat(join(folder, 'dist/shell/browser/main.js'))).mtimeMs,

    async reword(file, from, to) {
      const path = join(folder, file);
      await writeFile(path, (await readFile(path, 'utf8')).replace(from, to));
    },

    /** Answers what the script says that it built. */
    run: async (script, ...words) =>
      (await promisify(execFile)(process.execPath, [join(folder, 'infra/build', script), ...words])).stderr,
  };
}

test('a remote that is built again goes live with the shell as it was', { timeout: 240_000 }, async () => {
  const { gateway, shellBuiltAt, reword, run } = await secondCheckout();
  const builtAt = await shellBuiltAt();
  const page = await open({ ...site, url: gateway.url }, { isSignedIn: true, isNewDevice: true });
  await visit(page, '/admin/meeting-notes');
  await press(page, 'Create First Meeting Notes');
  await fillIn(page, { Summary: 'Dues stay.' });

  // The admin area needs no restart, and minutes that were being typed outlive the deploy.
  await reword(
    'mfe-admin/src/record/meetings/MeetingsAdminPage.tsx',
    /subtitle=".*"/,
    'subtitle="A newer admin area."',
  );
  expect(await run('build.js', 'mfe-admin')).toBe('Building mfe-admin…\n');
  await page.reload();
  await see(page, 'A newer admin area.');
  expect(await page.getByLabel(/^Summary/).inputValue()).toBe('Dues stay.');

  // A start builds only what has changed. The page's two halves agree, or it would not hydrate quietly.
  await reword(
    'mfe-public/src/publishing/links/LocalLinksPage.tsx',
    /subtitle=".*?"/,
    'subtitle="A newer public site."',
  );
  expect(await run('prepare.js')).toBe('Building mfe-public…\n');
  // An open page may ask for something just while the gateway is away.
  await page.goto('about:blank');
  await gateway.restart();
  expect(await (await visit(page, '/local-links')).text()).toContain('A newer public site.');
  await see(page, 'A newer public site.');

  expect(await shellBuiltAt()).toBe(builtAt);
});
