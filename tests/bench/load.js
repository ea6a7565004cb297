// wrk makes the load, because one written in Node would be the slowest thing on the machine.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { getMedian } from './timing.js';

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

/** Takes turns, so that a slow minute of the machine falls on all alike. The first round only warms up. */
export async function measureRates(measures, { rounds, pauseMs = 1500 }) {
  const rates = {};
  for (let round = 0; round <= rounds; round++) {
    for (const [name, measure] of Object.entries(measures).filter(([, measure]) => measure)) {
      const { rate, errors } = await measure();
      assert.equal(errors, 0, `${name} had errors`);
      if (round > 0) (rates[name] ??= []).push(rate);
      // A slow server is still working on this turn's requests.
      await sleep(pauseMs);
    }
  }
  return Object.fromEntries(Object.entries(rates).map(([name, each]) => [name, getMedian(each)]));
}

export const formatRate = (rate) => `${Math.round(rate).toLocaleString('en-US')}/s`;

/** One rate, then its ratio to each of the others that was measured. */
export function compareRates(rates, name, ...others) {
  const ratios = others
    .filter((other) => rates[other])
    .map((other) => `${(rates[name] / rates[other]).toFixed(2)} × ${other} ${formatRate(rates[other])}`);
  return [formatRate(rates[name]), ...ratios].join('; ');
}

/** A `node:http` server, in a process of its own, that sends the headers and bytes of `url` and nothing else. */
export async function bareServer(url) {
  const ask = async () =>
    (await once(get(url, { headers: { 'Accept-Encoding': ENCODINGS } }), 'response'))[0];
  // The first answer is a miss, which has other headers and is compressed less.
  await buffer(await ask());
  const response = await ask();
  const body = (await buffer(response)).toString('base64');
  // Detached like the site, since Linux shares the processor between sessions.
  const options = { detached: true, stdio: ['ignore', 1, 2, 'ipc'] };
  const child = spawn(process.execPath, [beside('bare-server.js')], options);
  child.send({ headers: response.headers, body });
  const [port] = await once(child, 'message');
  return { url: `http://127.0.0.1:${port}/`, stop: () => child.kill() };
}
