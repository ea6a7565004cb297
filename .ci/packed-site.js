// Installs the tarball outside the checkout and uses the site that it starts there. Then upgrades to a
// later version from a git URL, and finds everything still in place.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installedCommand } from './packed/installed-command.js';
import { LATER_VERSION, makeLaterVersion, MIGRATED } from './packed/later-version.js';

const folder = mkdtempSync(join(tmpdir(), 'cairn-packed-'));
chmodSync(folder, 0o755);
const home = join(folder, 'home');
const cairn = await installedCommand(join(folder, 'node_modules/.bin/cairn'), home);
// Installing and building must not hold up the fault suite, which runs beside this.
const npm = (cwd, ...words) =>
  execFileSync('nice', ['-n', '19', 'npm', ...words, '--loglevel=error'], { cwd, stdio: 'inherit' });
const install = (source) => npm(folder, 'install', source, '--no-audit', '--no-fund', '--prefer-offline');
let cookie = '';

async function call(path, body) {
  const response = await fetch(cairn.url + path, {
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    headers: { 'Content-Type': 'application/json', cookie },
    signal: AbortSignal.timeout(30_000),
  });
  assert.ok(response.ok, `${path} answered ${response.status}`);
  return response;
}
const json = async (path, body) => (await call(path, body)).json();
const text = async (path) => (await call(path)).text();

async function signIn() {
  const password = readFileSync(join(home, 'data/demo/demo-password'), 'utf8').trim();
  const response = await call('/api/login', { email: 'marit@example.org', password });
  [cookie] = response.headers.get('Set-Cookie').split(';');
}

/** Uses every part of the build, and answers a stored PDF. */
async function useSite() {
  assert.match(await text('/announcements'), /Keep the plow turnarounds clear/);
  for (const file of ['shell/main.js', 'mfe-public/remote.js', 'mfe-admin/remote.js']) {
    await call(`/assets/${file}`);
  }

  // These load their libraries on demand, so only using them shows that the package has them.
  assert.match(await text('/announcements.atom'), /<entry>/);
  assert.equal((await json('/api/openapi.json')).openapi, '3.1.0');
  const [minutes] = await json('/api/meeting-notes?limit=1');
  assert.match(await text(`/api/meeting-notes/${minutes.id}/pdf`), /^%PDF-/);
  const { uploadURL } = await json('/api/admin/profile-images/upload-url', { fileName: 'icon.png' });
  const icon = await (await call('/apple-touch-icon.png')).arrayBuffer();
  const sent = await fetch(uploadURL, { method: 'PUT', body: icon });
  assert.equal(sent.status, 200, await sent.text());

  const [project] = await json('/api/projects');
  const documents = await json(`/api/projects/${project.id}/documents`);
  const { objectPath } = documents.find(({ mimeType }) => mimeType === 'application/pdf');
  const pdf = Buffer.from(await (await call(`/documents/${objectPath}`)).arrayBuffer());
  assert.match(String(pdf), /^%PDF-/);
  return pdf;
}

try {
  npm('.', 'pack', '--pack-destination', folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  install(`./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`);
  let pdf, notice;
  await cairn.whileRunning('demo', {}, async () => {
    await signIn();
    pdf = await useSite();
    notice = await json('/api/admin/announcements', { title: 'Café open', content: 'From Friday.' });
  });

  install(makeLaterVersion(join(folder, 'later')));
  assert.equal(cairn.run('--version').trim(), LATER_VERSION);
  const settings = { DATA_DIR: 'data/demo' };
  assert.match(cairn.run('doctor', settings), /lacks 1 migration/);
  // The sign-in from before the upgrade is used throughout.
  await cairn.whileRunning('start', settings, async () => {
    assert.deepEqual(await useSite(), pdf);
    const kept = await json(`/api/admin/announcements/${notice.id}`);
    assert.deepEqual(kept, { ...notice, title: notice.title + MIGRATED });
    await signIn();
  });
} finally {
  rmSync(folder, { recursive: true });
}
