// A process of its own, so that a file which runs away with time or memory harms nothing else.
import { Worker } from 'node:worker_threads';
import { TEXT_LIMITS, type FileText } from '@cairn/contracts';
import { readOffice } from './office';
import { readPdf } from './pdf';
import { readPlain } from './plain';
import { Unreadable, type Question, type Reply } from './protocol';
import { readPicture } from './scans';

const MAX_BYTES = 600 * 2 ** 20;

// A thread, because the main one may be deep in unpacking. It also ends a reader whose parent was killed.
new Worker(
  `const parent = process.ppid;
  setInterval(() => {
    if (process.memoryUsage.rss() > ${MAX_BYTES} || process.ppid !== parent) process.kill(-process.pid, 'SIGKILL');
  }, 50);`,
  { eval: true },
).unref();

const reply = (message: Reply) => process.send?.(message);

// Postgres takes no NUL, and no half of a surrogate pair.
const tidy = (text: string) =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\p{Surrogate}/gu, '')
    .trim();

const READERS = { pdf: readPdf, office: readOffice, plain: readPlain, picture: readPicture };

async function read(question: Question): Promise<FileText> {
  const pages: string[] = [];
  let room = TEXT_LIMITS.characters;
  try {
    for await (const page of READERS[question.format](question)) {
      const text = tidy(page);
      if (pages.length === TEXT_LIMITS.pages || text.length > room) return { pages, isCutShort: true };
      pages.push(text);
      room -= text.length;
      reply('progress');
    }
  } catch (error) {
    const problem = error instanceof Unreadable ? error.problem : 'damaged';
    if (!pages.some(Boolean)) return { problem };
    return problem === 'too-large' ? { pages, isCutShort: true } : { pages };
  }
  return pages.some(Boolean) ? { pages } : { problem: 'empty' };
}

process.on('message', (question: Question) => void read(question).then(reply));
