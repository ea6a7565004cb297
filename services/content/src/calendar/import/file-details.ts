import { eventTypes, MAX_EVENT_DESCRIPTION, type EventType } from '@cairn/contracts';
import { compile } from 'html-to-text';
import { stripControlCharacters } from '../export/calendar-file';
import { DEFAULT_DETAILS } from '../series/input';
import type { Details } from '../series/plan';
import { badEvent, getText, getValue, type Component } from './components';

const MAX_LINE = 255;

// Google keeps descriptions as HTML.
const LOOKS_LIKE_HTML = /<br\s*\/?>|<\/(a|b|i|u|p|div|span|li|strong|em|html-blob)>/i;
const htmlToText = compile({
  wordwrap: false,
  preserveNewlines: true,
  limits: { maxDepth: 50 },
  selectors: [
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true, linkBrackets: ['(', ')'] } },
    { selector: 'img', format: 'skip' },
  ],
});

const cleanText = (event: Component, name: string) =>
  stripControlCharacters(getText(event, name)).toWellFormed().trim();

function shorten(text: string) {
  const characters = [...text.slice(0, MAX_LINE * 2 + 1)];
  return characters.length > MAX_LINE ? `${characters.slice(0, MAX_LINE - 1).join('')}…` : text;
}

/** Never throws, so that an unreadable event can be named in the report. */
export function readTitle(event: Component) {
  try {
    return shorten(cleanText(event, 'SUMMARY')) || 'Untitled event';
  } catch {
    return 'Untitled event';
  }
}

export function isPrivate(event: Component) {
  // The standard counts a class that is not known as private.
  return !['', 'PUBLIC'].includes(getValue(event, 'CLASS')?.toUpperCase() ?? '');
}

function guessEventType(event: Component, title: string): EventType {
  const categories = getText(event, 'CATEGORIES')
    .toLowerCase()
    .split(/\s*,\s*/);
  const named = Object.entries(eventTypes).find(([, label]) => categories.includes(label.toLowerCase()));
  if (named) return named[0] as EventType;
  return /\bboard meeting\b/i.test(title) ? 'board-meeting' : DEFAULT_DETAILS.eventType;
}

/** Reads only these fields, so attendees and organizers are never imported. */
export function readDetails(event: Component, isPlainText: boolean): Details {
  const [title, location] = [cleanText(event, 'SUMMARY'), cleanText(event, 'LOCATION')];
  const written = cleanText(event, 'DESCRIPTION');
  const isHtml = !isPlainText && written.length < MAX_EVENT_DESCRIPTION * 5 && LOOKS_LIKE_HTML.test(written);
  // What does not fit its field is kept whole in the description.
  const overflow = [title, location].filter((text) => shorten(text) !== text);
  const text = isHtml ? stripControlCharacters(htmlToText(written)).toWellFormed() : written;
  const description = [...overflow, text].join('\n\n').trim();
  if (description.length > MAX_EVENT_DESCRIPTION && [...description].length > MAX_EVENT_DESCRIPTION) {
    throw badEvent('Its description is longer than 20,000 characters');
  }
  return {
    ...DEFAULT_DETAILS,
    title: readTitle(event),
    description,
    location: shorten(location) || null,
    eventType: guessEventType(event, title),
    status: getValue(event, 'STATUS')?.toUpperCase() === 'CANCELLED' ? 'cancelled' : 'confirmed',
  };
}
