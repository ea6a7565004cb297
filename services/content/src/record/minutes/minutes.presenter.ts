import type { Amendment, Redaction } from '@cairn/contracts';
import type { AmendmentRow, RedactionRow } from './minutes.store';

function presentEntry({ id, reason, authorName, createdAt, updatedAt }: AmendmentRow | RedactionRow) {
  return { id, reason, authorName, createdAt, updatedAt };
}

export function presentAmendment(row: AmendmentRow): Amendment {
  return { ...presentEntry(row), amendedOn: row.amendedOn, text: row.text, motionId: row.motionId };
}

export function presentRedaction(row: RedactionRow): Redaction {
  return { ...presentEntry(row), action: row.action };
}
