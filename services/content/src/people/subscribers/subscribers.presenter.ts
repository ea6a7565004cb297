import type { Choices, Subscriber } from '@cairn/contracts';
import type { SubscriberRow } from './subscribers.table';

export const pickChoices = ({ neighbourhoods, topics, frequency }: Choices): Choices => ({
  neighbourhoods,
  topics,
  frequency,
});

export function presentSubscriber(row: SubscriberRow, lots: Subscriber['lots']): Subscriber {
  return {
    id: row.id,
    email: row.email,
    name: row.name,
    address: row.address,
    propertyAddress: row.propertyAddress,
    phone: row.phone,
    otherPhone: row.otherPhone,
    textAlerts: row.textNumber !== null,
    isLandline: row.isLandline,
    unusableEmail: row.unusableEmail,
    ...pickChoices(row),
    status: row.status,
    lots,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  };
}
