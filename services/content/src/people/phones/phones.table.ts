import type { Database } from '@cairn/runtime';

export const PHONES = 'content.phones';
export const TEXT_CODES = 'content.text_codes';

/** One number, however many residents share it. It gets alerts once confirmed, or while it is a resident's `textNumber`. */
export interface PhoneRow {
  id: string;
  number: string;
  isLandline: boolean;
  /** Chosen with its code. Empty means all. */
  neighbourhoods: string[];
  confirmedAt: string | null;
  /** When its consent was last taken back, unless it has been given again. */
  leftAt: string | null;
  /** It replied STOP. Only its own START lifts this. */
  isBlocked: boolean;
  /** What its STOP ended, for its START to bring back. */
  stoppedConsent: { confirmedAt: string | null; residentIds: string[] } | null;
}

/** Adds the number if it is new, and locks it. */
export async function savePhone(transaction: Database, number: string, values: Partial<PhoneRow> = {}) {
  const [row] = await transaction<PhoneRow>(PHONES)
    .insert({ number, ...values })
    .onConflict('number')
    .merge()
    .returning('*');
  return row as PhoneRow;
}
