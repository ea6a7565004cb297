import { expect } from 'vitest';

/** Puts people straight on the list, and answers their addresses. */
export async function enlist({ database }, count, { prefix = 'resident', ...fields } = {}) {
  const emails = Array.from({ length: count }, (_, index) => `${prefix}${index + 1}@example.org`);
  await database('content.subscribers').insert(
    emails.map((email) => ({ email, status: 'subscribed', ...fields })),
  );
  return emails;
}

export const progressOf = async ({ board }, { id }, kind = 'announcement') =>
  (await board.get(`/api/admin/mailings?kind=${kind}&recordId=${id}`)).body[0];

/** Waits until no job is left, so that no more mail can come. */
export const allJobsDone = ({ database }) =>
  expect
    .poll(() => database('runtime.outbox').where({ finishedAt: null, gaveUpAt: null }).pluck('type'))
    .toEqual([]);

/** Who has had mail, once for each copy. */
export const recipientsAt = (mail, subject) =>
  mail.received
    .filter((copy) => subject === undefined || copy.subject === subject)
    .flatMap(({ envelope }) => envelope.to)
    .sort();

/** Friday afternoon comes now. */
export async function sendDigest(site) {
  await site.database('runtime.outbox').insert({ type: 'digest.mail' });
  await allJobsDone(site);
}
