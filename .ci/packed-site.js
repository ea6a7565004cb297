// Packs Cairn, installs the tarball outside the checkout, and uses the site that it starts there.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'cairn-packed-'));
const npm = (cwd, ...words) => execFileSync('npm', [...words, '--loglevel=error'], { cwd, stdio: 'inherit' });

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function uploadPicture(url, bytes) {
  const post = (path, body, cookie = '') =>
    fetch(url + path, {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { 'Content-Type': 'application/json', cookie },
    });
  const password = readFileSync(join(folder, 'data/demo/demo-password'), 'utf8').trim();
  const signedIn = await post('/api/login', { email: 'marit@example.org', password });
  const [cookie] = signedIn.headers.get('Set-Cookie').split(';');
  const address = await post('/api/admin/profile-images/upload-url', { fileName: 'icon.png' }, cookie);
  const sent = await fetch((await address.json()).uploadURL, { method: 'PUT', body: bytes });
  assert.equal(sent.status, 200, await sent.text());
}

async function useSite(url) {
  const read = async (path) => {
    const response = await fetch(url + path, { signal: AbortSignal.timeout(30_000) });
    assert.equal(response.status, 200, `${path} answered ${response.status}`);
    return response;
  };
  assert.match(await (await read('/')).text(), /Keep the plow turnarounds clear/);
  for (const file of ['shell/main.js', 'mfe-public/mf-manifest.json', 'mfe-admin/mf-manifest.json']) {
    await read(`/assets/${file}`);
  }
  const [project] = await (await read('/api/projects')).json();
  const documents = await (await read(`/api/projects/${project.id}/documents`)).json();
  const { objectPath } = documents.find(({ mimeType }) => mimeType === 'application/pdf');
  assert.match(await (await read(`/documents/${objectPath}`)).text(), /^%PDF-/);

  // These load their libraries on demand, so only using them shows that the tarball has them.
  assert.match(await (await read('/announcements.atom')).text(), /<entry>/);
  assert.equal((await (await read('/api/openapi.json')).json()).openapi, '3.1.0');
  await uploadPicture(url, await (await read('/apple-touch-icon.png')).arrayBuffer());
}

try {
  npm('.', 'pack', '--pack-destination', folder);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', `./${tarball}`, '--no-audit', '--no-fund', '--ignore-scripts');

  const port = await freePort();
  const env = { ...process.env, PORT: String(port), HOST: '', PUBLIC_URL: '', DATA_DIR: '' };
  const site = spawn(join(folder, 'node_modules/.bin/cairn'), ['demo'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 600_000,
  });
  const ended = once(site, 'exit');
  try {
    const ready = new Promise((resolve) =>
      site.stdout.on('data', (text) => String(text).includes('is ready') && resolve(true)),
    );
    assert.equal(await Promise.race([ready, ended]), true, 'the packed site did not start');
    await useSite(`http://127.0.0.1:${port}`);
  } finally {
    site.kill('SIGTERM');
    await ended;
  }
  assert.equal(site.exitCode, 0, 'the packed site did not stop cleanly');
} finally {
  rmSync(folder, { recursive: true });
}
