import { isApiError } from '@cairn/contracts';
import { findIana } from 'windows-iana';
import { datesOf, readRule } from '../series/rule';
import { dateOfWall, readStamp, timeOfWall, type Zone } from '../series/zones';
import { badEvent, propertiesOf, textOf, valueOf, type Component } from './components';

const LAST_CHANGE = '2100-12-31';
const MAX_CHANGES = 2000;

const keyOf = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}+-]/gu, '');

function ianaZone(name: string | undefined) {
  try {
    return name ? new Intl.DateTimeFormat('en-US', { timeZone: name }).resolvedOptions().timeZone : undefined;
  } catch {
    return undefined;
  }
}

function offsetOf(observance: Component, name: string) {
  const [, sign, hours, minutes] = /^([+-]?)(\d\d):?(\d\d)/.exec(valueOf(observance, name) ?? '') ?? [];
  if (!hours) throw badEvent(`${name} is missing`);
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

/** Spells a VTIMEZONE out as the list of its clock changes. */
async function changesOf({ children }: Component) {
  const changes: [at: number, to: number, from: number][] = [];
  for (const observance of children) {
    const [from, to] = [offsetOf(observance, 'TZOFFSETFROM'), offsetOf(observance, 'TZOFFSETTO')];
    const start = readStamp(valueOf(observance, 'DTSTART') ?? '')?.wall;
    if (start === undefined) throw badEvent('DTSTART is missing');
    const listed = propertiesOf(observance, 'RDATE').flatMap(({ value }) => value.split(','));
    const walls = [start, ...listed.flatMap((text) => readStamp(text)?.wall ?? [])];

    const rule = valueOf(observance, 'RRULE');
    const { days, until, count = MAX_CHANGES } = rule ? readRule(rule) : {};
    if (days && !days.startsWith('FREQ=YEARLY')) throw badEvent('its clocks change more often than yearly');
    // Outlook starts every zone in 1601.
    const first = dateOfWall(start).replace(/^1[0-8]\d\d/, '1904');
    let left = count;
    for await (const date of days ? datesOf(days, first, LAST_CHANGE) : []) {
      const wall = Date.parse(date) + timeOfWall(start);
      if (left-- === 0 || (until && wall - (until.isUtc ? from : 0) > until.wall)) break;
      walls.push(wall);
    }
    if (changes.length + walls.length > MAX_CHANGES) throw badEvent('it has too many clock changes');
    for (const wall of walls) changes.push([wall - from, to, from]);
  }

  const [earliest] = changes.sort(([a], [b]) => a - b);
  if (!earliest) throw badEvent('it has no rules');
  return [[earliest[0] - 1, earliest[2]], ...changes.map(([at, to]) => [at, to])] as Zone;
}

/** Finds the zone that a TZID means. Never guesses: an unknown name refuses its event. */
export function createZoneFinder(calendar: Component) {
  const defined = calendar.children.filter(({ name }) => name === 'VTIMEZONE');
  const found = new Map<string, Promise<Zone>>();

  async function find(name: string): Promise<Zone> {
    // A known name comes first, because a file often gives only this year's rules.
    const known = ianaZone(name.includes('/') ? name : findIana(name)[0]);
    if (known) return known;
    const definition = defined.find((zone) => keyOf(textOf(zone, 'TZID')) === keyOf(name));
    if (definition) {
      return changesOf(definition).catch((error: unknown) => {
        throw isApiError(error)
          ? badEvent(`Its time zone “${name}” cannot be read: ${error.message}`)
          : error;
      });
    }
    // Thunderbird once put a path before the name. Of abbreviations, only those with one meaning pass.
    const tail = ianaZone(/[A-Za-z]+\/[\w+-]+$|^(UTC|GMT|\w+\d\w+)$/i.exec(name)?.[0]);
    if (tail) return tail;
    throw badEvent(`Its time zone “${name}” is unknown, and the file does not define it`);
  }

  return (written: string) => {
    const name = written.trim().slice(0, 100);
    const zone = found.get(name) ?? find(name);
    found.set(name, zone);
    return zone;
  };
}
export type ZoneFinder = ReturnType<typeof createZoneFinder>;
