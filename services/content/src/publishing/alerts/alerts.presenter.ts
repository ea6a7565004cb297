import {
  shorten,
  toPlainWords,
  type Alert,
  type AlertHeadline,
  type AlertUpdate,
  type SiteStatus,
} from '@cairn/contracts';
import { toReadableText } from '../../core';
import { presentAnnouncement } from '../announcements/announcements.presenter';
import type { AlertUpdateRow } from '../announcements/alert-updates';
import type { AlertRow } from './alerts.store';

export function presentUpdate(row: AlertUpdateRow): AlertUpdate {
  return {
    id: row.id,
    text: row.text,
    isAllClear: row.isAllClear,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  };
}

export function presentAlert(row: AlertRow): Alert {
  return {
    ...presentAnnouncement(row),
    isOver: row.isOver,
    isDrill: row.isDrill,
    updates: row.updates.map((update) => ({ ...presentUpdate(update), notify: update.notify })),
  };
}

/** Kept short, because every page carries it. */
export function presentHeadline({ updates: [latest], ...row }: AlertRow): AlertHeadline {
  const place = row.neighbourhoods.length > 0 ? `For ${shorten(row.neighbourhoods.join(', '), 60)}: ` : '';
  return {
    id: row.id,
    title: shorten(row.title, 100),
    text:
      place +
      shorten(latest?.text ?? row.excerpt ?? toPlainWords(row.content, presentAnnouncement(row).html), 160),
    at: latest?.createdAt ?? row.publishedAt ?? row.createdAt,
    isUpdated: latest !== undefined,
    isOver: row.isOver,
  };
}

/** The most of one alert that could fit on the status page. */
const STATUS_LIMITS = { characters: 8000, updates: 10 };

export function presentForStatus(row: AlertRow): SiteStatus['alerts'][number] {
  return {
    id: row.id,
    title: row.title,
    content: toReadableText(row.content, row.format).slice(0, STATUS_LIMITS.characters),
    neighbourhoods: row.neighbourhoods,
    postedAt: row.publishedAt ?? row.createdAt,
    expiresAt: row.expiresAt,
    isOver: row.isOver,
    updates: row.updates.slice(0, STATUS_LIMITS.updates).map(presentUpdate),
  };
}
