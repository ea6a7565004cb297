import { toLocalDate, REDACTED, shorten, type FileText } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { loadChecker } from '../../core';
import { examine, type Findings } from './reading/examine';

const HAS_WORDS = 'It holds words that were redacted from this site.';
const UNCHECKED = 'It could not be checked for redacted words, because the site’s secret has changed.';

/** Examines a file, and holds it if it contains words that the site has redacted. */
export async function checkFile(
  database: Database,
  secret: string,
  path: string,
  reading: FileText,
): Promise<Findings> {
  const findings = examine(path, reading, toLocalDate(Date.now()));
  const { pages = [], hidden = '' } = 'pages' in reading ? reading : {};
  const text = [path, ...pages, hidden].join('\n');
  const { strike, isComplete } = await loadChecker(database, secret);
  const struck = await strike(text);
  if (struck === text && isComplete) return findings;

  const { reason = '', sentences = [] } = findings.hold ?? {};
  const lines = struck.split(/\n|(?<=[.!?]) /).filter((line) => line.includes(REDACTED));
  const hold = {
    reason: `${struck === text ? UNCHECKED : HAS_WORDS} ${reason}`.trim(),
    sentences: [...new Set([...lines.slice(0, 1).map((line) => shorten(line, 400)), ...sentences])],
  };
  return { ...findings, hold };
}
