import type { Subscriber } from '@cairn/contracts';

/** Enough to tell apart two people with one name. */
export const describeResident = ({ name, email, address, lots: [lot] }: Subscriber) =>
  [name, email ?? address?.split('\n')[0], lot && `lot ${lot.number}`].filter(Boolean).join(', ');
