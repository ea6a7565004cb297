// Times the built site on fresh data, and prints the table in docs/performance.md. A word, such as "mailing", picks a part.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { calendarFigures } from './calendar.js';
import { channelsFigures } from './channels.js';
import { contactFigures } from './contact.js';
import { growthFigures } from './growth.js';
import { lotsFigures } from './lots.js';
import { mailingFigures } from './mailing.js';
import { memoryFigures } from './memory.js';
import { minutesFigures } from './minutes.js';
import { paintFigures } from './paint.js';
import { relevanceFigures } from './relevance.js';
import { requestsFigures } from './requests.js';
import { searchFigures } from './search.js';
import { startFigures } from './start.js';
import { targetsFigures } from './targets.js';
import { throughputFigures } from './throughput.js';
import { wordpressFigures } from './wordpress.js';

const text = { type: 'string' };
const { values: flags, positionals: words } = parseArgs({
  allowPositionals: true,
  options: {
    peer: text,
    'peer-cached': text,
    'peer-search': text,
    'peer-month': text,
    'peer-pids': text,
    // In seconds. Shorter turns only show that the benchmark runs.
    turn: { ...text, default: '5' },
  },
});

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
const parts = [
  targetsFigures,
  throughputFigures,
  growthFigures,
  paintFigures,
  startFigures,
  calendarFigures,
  channelsFigures,
  contactFigures,
  lotsFigures,
  mailingFigures,
  memoryFigures,
  minutesFigures,
  relevanceFigures,
  requestsFigures,
  searchFigures,
  wordpressFigures,
];
for (const figures of parts.filter(({ name }) => name.includes(words[0] ?? ''))) {
  for await (const [what, figure] of figures(flags)) console.log(`| ${what} | ${figure} |`);
}
