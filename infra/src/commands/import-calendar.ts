import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { importCalendar } from '@cairn/content';
import { CALENDAR_TOO_LARGE, calendarAnswers, MAX_CALENDAR_BYTES, parseInput } from '@cairn/contracts';
import { describeError, SetupError, type Config } from '@cairn/runtime';
import { printReport } from './print-report';
import { throwAsCommandError } from './refusal';
import { withDatabase } from './with-database';

/** Prints the same JSON as the route. */
export async function importCalendarFile(
  config: Config,
  path: string,
  { dryRun, ...given }: { dryRun?: true },
) {
  // Reads one byte past the limit, to detect an oversized file.
  const bytes = await buffer(createReadStream(path, { end: MAX_CALENDAR_BYTES })).catch((error: unknown) => {
    throw new SetupError(`${path} could not be read: ${describeError(error)}`);
  });
  if (bytes.length > MAX_CALENDAR_BYTES) throw new SetupError(CALENDAR_TOO_LARGE);

  const report = await withDatabase(config, (database) =>
    importCalendar(database, {}, bytes, { dryRun, ...parseInput(calendarAnswers, given) }),
  ).catch(throwAsCommandError);
  await printReport(report);
}
