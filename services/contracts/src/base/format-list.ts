/** "A, B, and C". The formatter is made on use, since a phone from 2020 has none. */
export const formatList = (items: Iterable<string>) => new Intl.ListFormat('en-US').format(items);
