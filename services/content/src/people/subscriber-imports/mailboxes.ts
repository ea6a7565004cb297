import { emailAddress } from '@cairn/contracts';

interface Mailbox {
  name: string;
  email: string;
}

const MAX_CELL_LENGTH = 1000;

const unquoted = (name: string) => name.replace(/^[\s,;"']+|[\s"']+$/g, '');

function splitMailboxes(cell: string): Mailbox[] {
  const named = [...cell.matchAll(/([^<>]*)<([^<>]*)>/g)];
  if (named.length > 0 && !cell.slice(cell.lastIndexOf('>')).includes('@'))
    return named.map(([, name = '', email = '']) => ({ name: unquoted(name), email }));
  // A couple often share a row.
  const emails = cell.split(/[;,\n]| (?:and|or|&|\/) /).filter((part) => part.trim());
  return emails.map((email) => ({ name: '', email }));
}

/** Parses the addresses in a cell, bare or as `Name <address>`. Returns none if any is invalid. */
export function parseMailboxes(cell: string) {
  if (cell.length > MAX_CELL_LENGTH || !cell.includes('@')) return [];
  const mailboxes: Mailbox[] = [];
  for (const { name, email } of splitMailboxes(cell)) {
    const { data } = emailAddress.safeParse(email.replace(/^\s*(mailto:|')|'\s*$|\p{Cf}/giu, ''));
    if (!data) return [];
    mailboxes.push({ name: name.includes('@') ? '' : name, email: data });
  }
  return mailboxes;
}
