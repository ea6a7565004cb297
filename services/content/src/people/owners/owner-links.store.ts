import { ApiError, type OwnerLinkUse } from '@cairn/contracts';
import { hashToken, makeToken, write, type Caller, type Database, type Writer } from '@cairn/runtime';
import { changeResident } from '../subscribers/subscribers.store';
import { subscribers } from '../subscribers/subscribers.table';
import { normalizeMailbox } from '../subscribers/subscription-requests';
import { hashCode } from './owner-codes';
import { IS_RECENT, openLinks, ownerLinks, selectOwnersOf, type OwnerLinkRow } from './owner-links.table';

const REPEAT_MS = 5 * 60_000;

const deadLink = () => new ApiError(404, 'This link no longer works');

/** History says that an owner made the change, and keeps no name. */
export const asOwner = (caller: Caller): Caller => ({
  ...caller,
  actor: { id: '', firstName: 'The', lastName: 'owner', email: '' },
});

/** The job decides whether it is mailed, so that an owner's request takes no longer than a stranger's. */
export async function requestLink(
  { transaction, emit }: Writer,
  fields: Pick<OwnerLinkRow, 'purpose'> & Partial<OwnerLinkRow> & { email: string },
) {
  const values = { ...fields, mailbox: normalizeMailbox(fields.email) };
  const [{ id }] = (await ownerLinks(transaction).insert(values, ['id'])) as [{ id: string }];
  await emit('owner-link.mail', id);
}

export function createOwnerLinkStore(database: Database) {
  /** A link or code that is in date, and stands for someone who owns a lot today. */
  async function find(from: Database, tokenHash: string) {
    const query = ownerLinks(from).where({ tokenHash }).whereRaw(IS_RECENT);
    const link = await (from.isTransaction ? query.forUpdate() : query).first();
    return link && (await selectOwnersOf(from, link).first('id')) ? link : undefined;
  }

  const markUsed = ({ transaction }: Writer, id: string, attemptHash?: string | null) =>
    ownerLinks(transaction).where({ id }).update({ usedAt: transaction.fn.now(), attemptHash });

  return {
    request: (caller: Caller, email: string, returnTo?: string | null) =>
      write(database, caller, (writer) => requestLink(writer, { purpose: 'link', email, returnTo })),

    async check(token: string) {
      const link = await find(database, hashToken(token));
      if (!link?.email || link.usedAt) throw deadLink();
      return { email: link.email, isNewEmail: link.purpose === 'new-email', attempt: makeToken().token };
    },

    useLink: (caller: Caller, { token, attempt }: OwnerLinkUse) =>
      write(database, asOwner(caller), async (writer) => {
        const link = await find(writer.transaction, hashToken(token));
        if (!link?.email) throw deadLink();
        const { id, email, subscriberId, usedAt, returnTo: next } = link;
        const attemptHash = attempt && hashToken(attempt);
        if (usedAt) {
          const isRepeat = attemptHash && attemptHash === link.attemptHash;
          if (isRepeat && Date.now() - Date.parse(usedAt) < REPEAT_MS) return { id, next };
          throw deadLink();
        }
        await markUsed(writer, id, attemptHash);
        if (subscriberId) {
          await changeResident(writer, subscriberId, { email, sharesEmail: true });
          await openLinks(writer.transaction).where({ subscriberId }).update({ tokenHash: null });
        }
        return { id, next };
      }),

    /** A code works more than once, since a new letter takes days. Using it ends older ones. */
    useCode: (caller: Caller, code: string) =>
      write(database, caller, async (writer) => {
        const link = await find(writer.transaction, hashCode(code));
        if (link?.purpose !== 'code') throw new ApiError(401, 'That code does not work');
        const { id, subscriberId, createdAt } = link;
        await markUsed(writer, id);
        await ownerLinks(writer.transaction)
          .where({ subscriberId, purpose: 'code' })
          .where('createdAt', '<', createdAt)
          .delete();
        return { id, next: null };
      }),

    async listOwnerIds(id: string) {
      const link = await ownerLinks(database).where({ id }).whereNotNull('usedAt').first();
      return link ? selectOwnersOf(database, link).orderBy(['createdAt', 'id']).pluck('id') : [];
    },

    endAll: (caller: Caller, subscriberId: string) =>
      write(database, caller, async ({ transaction, lock, emit }) => {
        const { email } = await lock(subscribers, { id: subscriberId });
        await emit('owner.signed-out', subscriberId);
        await ownerLinks(transaction)
          .where({ subscriberId })
          .orWhere({ email: email ?? '' })
          .delete();
      }),
  };
}
