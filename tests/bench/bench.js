// Times the built site on fresh data, and prints the table in docs/performance.md. A word, such as "mailing", picks a part.
import { cpus } from 'node:os';
import { calendarFigures } from './calendar.js';
import { contactFigures } from './contact.js';
import { mailingFigures } from './mailing.js';
import { memoryFigures } from './memory.js';
import { minutesFigures } from './minutes.js';
import { searchFigures } from './search.js';
import { startFigures } from './start.js';

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
const parts = [
  startFigures,
  calendarFigures,
  contactFigures,
  mailingFigures,
  memoryFigures,
  minutesFigures,
  searchFigures,
];
for (const figures of parts.filter(({ name }) => name.includes(process.argv[2] ?? ''))) {
  for await (const [what, figure] of figures()) console.log(`| ${what} | ${figure} |`);
}
