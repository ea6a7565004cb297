import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';

/** The fault suite has the S3 server and takes the measurement, so this runs its tests and reads their notes. */
export function* memoryFigures() {
  const words = ['run', '--silent', 'test:faults', '--', 'memory', '--reporter=json', '--silent'];
  const { stdout, stderr } = spawnSync('npm', words, { encoding: 'utf8' });
  const [report] = /^\{"numTotalTestSuites".*/m.exec(stdout) ?? assert.fail(stdout + stderr);
  for (const { ancestorTitles, meta, failureMessages } of JSON.parse(report).testResults[0]
    .assertionResults) {
    assert('megabytes' in meta, failureMessages.join());
    yield [`Memory added by five 50 MB uploads at once, ${ancestorTitles[0]}`, `${meta.megabytes} MB`];
  }
}
