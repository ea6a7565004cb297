const format = (noun: string) => (count: number) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const formatLetterCount = format('letter');
export const formatOwnerCount = format('owner');
