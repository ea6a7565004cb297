import { allJobsDone } from './jobs';

/** Puts people straight on the list, and answers their addresses. */
export async function enlist({ database }, count, { prefix = 'resident', ...fields } = {}) {
  const emails = Array.from({ length: count }, (_, index) => `${prefix}${index + 1}@example.org`);
  await database('content.subscribers').insert(
    emails.map((email) => ({ email, status: 'subscribed', ...fields })),
  );
  return emails;
}

export const getProgress = async ({ board }, { id }, kind = 'announcement') =>
  (await board.get(`/api/admin/mailings?kind=${kind}&recordId=${id}`)).body[0];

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
