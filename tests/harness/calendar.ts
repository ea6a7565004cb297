import ICAL from 'ical.js';

/** An iCalendar file from blocks of lines. Indentation is dropped. */
export const buildCalendar = (...blocks) =>
  ['BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:-//Example//Test//EN', ...blocks, 'END:VCALENDAR\n']
    .join('\n')
    .replace(/\n\s+/g, '\n')
    .replaceAll('\n', '\r\n');

export const vevent = (lines) => `BEGIN:VEVENT\n${lines.trim()}\nEND:VEVENT`;

export const importFile = ({ board }, body, query = '') =>
  board.send('POST', `/api/admin/events/import${query}`, {
    body,
    headers: { 'Content-Type': 'text/calendar' },
  });

/** An import of one event long past, which can be undone. */
export async function addImport(site) {
  const file = buildCalendar(
    vevent(`UID:${crypto.randomUUID()}\nSUMMARY:Barn dance\nDTSTART:20190105T190000`),
  );
  return { id: (await importFile(site, file)).body.importId };
}

export const listEvents = async ({ visitor }, query = '') => (await visitor.get(`/api/events?${query}`)).body;

export const listSeries = (site, { seriesId }) => listEvents(site, `seriesId=${seriesId}`);

/** "2027-03-10T03:00Z" */
export const getStarts = (events) => events.map(({ eventDate }) => eventDate.replace(':00.000Z', 'Z'));

const pacific = new Intl.DateTimeFormat('sv-SE', {
  timeZone: 'America/Los_Angeles',
  dateStyle: 'short',
  timeStyle: 'short',
});

/** What a Pacific clock reads, by way of nothing of ours: "2027-03-09 19:00". */
export const onPacificClock = (time) => pacific.format(new Date(time));

export const getLocalStarts = (events) => events.map(({ eventDate }) => onPacificClock(eventDate));

/** Reads an export with a library that had no part in writing it. */
export function parseExport(text) {
  return new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent').map((entry) => {
    const value = (name) => entry.getFirstPropertyValue(name);
    const time = (name) =>
      value(name) && (value(name).isDate ? String(value(name)) : value(name).toJSDate().toISOString());
    return {
      uid: value('uid'),
      sequence: value('sequence'),
      title: value('summary'),
      description: value('description'),
      location: value('location'),
      status: value('status'),
      start: time('dtstart'),
      end: time('dtend'),
    };
  });
}
