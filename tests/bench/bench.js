// Times the built site on fresh data, and prints the table in docs/performance.md.
import { cpus } from 'node:os';
import { calendarFigures } from './calendar.js';
import { contactFigures } from './contact.js';
import { memoryFigures } from './memory.js';
import { startFigures } from './start.js';

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
for (const figures of [startFigures, calendarFigures, contactFigures, memoryFigures]) {
  for await (const [what, figure] of figures()) console.log(`| ${what} | ${figure} |`);
}
