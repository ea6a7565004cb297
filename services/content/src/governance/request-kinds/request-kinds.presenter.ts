import type { OfferedKind, RequestKind } from '@cairn/contracts';
import type { KindRow } from './request-kinds.store';

const pickPublicFields = ({ id, name, description, questions, days, isBusinessDays, purpose }: KindRow) => ({
  ...{ id, name, description, questions, days, isBusinessDays, purpose },
});

export const presentOfferedKind = (row: KindRow, hasPacket: boolean): OfferedKind => ({
  ...pickPublicFields(row),
  offersPacket: row.purpose === 'resale' && hasPacket,
});

export function presentKind(row: KindRow): RequestKind {
  const { isOffered, assigneeId, handlerIds, createdAt, updatedAt } = row;
  return { ...pickPublicFields(row), isOffered, assigneeId, handlerIds, createdAt, updatedAt };
}
