// wrk makes the load, because one written in Node would be the slowest thing on the machine.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const ENCODINGS = 'gzip, deflate, br';
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

/** Requests a second, and how many failed. With `paths`, each request is for the next of them. */
export async function load(url, { seconds = 5, connections = 16, paths } = {}) {
  const flags = [
    '-t1',
    `-c${connections}`,
    `-d${seconds}s`,
    '--timeout=10s',
    `-HAccept-Encoding: ${ENCODINGS}`,
  ];
  const words = paths ? ['-s', beside('in-turn.lua'), url, '--', ...paths] : [url];
  const { stdout } = await promisify(execFile)('wrk', [...flags, ...words]).catch((error) =>
    assert.fail(error.code === 'ENOENT' ? 'This needs wrk. Install it with apt or Homebrew.' : error),
  );
  const failures = stdout.match(/^\s*(Socket errors|Non-2xx or 3xx responses):.*/gm) ?? [];
  const counts = failures.flatMap((line) => line.match(/(?<= )\d+(?=,|$)/g));
  return {
    rate: Number(/Requests\/sec:\s*([\d.]+)/.exec(stdout)[1]),
    errors: counts.reduce((sum, count) => sum + Number(count), 0),
  };
}

/** A `node:http` server, in a process of its own, that sends the headers and bytes of `url` and nothing else. */
export async function bareServer(url) {
  const [response] = await once(get(url, { headers: { 'Accept-Encoding': ENCODINGS } }), 'response');
  const body = (await buffer(response)).toString('base64');
  const child = spawn(process.execPath, [beside('bare-server.js')], { stdio: ['ignore', 1, 2, 'ipc'] });
  child.send({ headers: response.headers, body });
  const [port] = await once(child, 'message');
  return { url: `http://127.0.0.1:${port}/`, stop: () => child.kill() };
}
