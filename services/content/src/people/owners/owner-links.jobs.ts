import { OWNER_LINK_HOURS, OWNER_SIGN_IN } from '@cairn/contracts';
import {
  countRows,
  makeToken,
  type Database,
  type Jobs,
  type Mail,
  type Runtime,
  type SendMail,
} from '@cairn/runtime';
import { getSettings } from '../../core';
import { subscribers } from '../subscribers/subscribers.table';
import { IS_RECENT, openLinks, ownerLinks, selectOwnersOf } from './owner-links.table';

/** Past this, a mailbox already holds links that work, so asking for more on its behalf locks nobody out. */
const MAX_UNUSED_LINKS = 3;

type Wording = Pick<Mail, 'subject' | 'blocks'>;

const WORKS = `The link works once, within ${OWNER_LINK_HOURS} hours.`;

const toSignInMail = (site: string, url: string): Wording => ({
  subject: `Sign in to ${site}`,
  blocks: [
    { heading: 'Your link to sign in' },
    `Someone, we hope you, asked to sign in to ${site} as an owner.`,
    { label: 'Sign in', url },
    `${WORKS} Do not forward it. If it was not you, there is nothing to do.`,
  ],
});

const toNewEmailMail = (site: string, url: string): Wording => ({
  subject: `Confirm your email for ${site}`,
  blocks: [
    { heading: 'One step is left' },
    `An owner asked ${site} to use this address from now on.`,
    { label: 'Confirm my email', url },
    `${WORKS} If it was not you, there is nothing to do: nothing changes unless you confirm.`,
  ],
});

const toOldEmailMail = (site: string, email: string): Wording => ({
  subject: `Your email at ${site} is being changed`,
  blocks: [
    `Someone who was signed in as you asked ${site} to use ${email} in place of this address.`,
    'If it was not you, tell the board at once. They can change it back and sign everyone out of your lot.',
  ],
});

/** Makes the link's token, unless it is for a stranger or one too many. Then it forgets the request. */
async function issue(transaction: Database, id: string) {
  // Locked, so that concurrent requests cannot all pass the limit.
  await transaction.raw(`select pg_advisory_xact_lock(hashtext('owner links'))`);
  const link = await openLinks(transaction).where({ id }).first();
  if (!link?.email) return undefined;
  const owner = await selectOwnersOf(transaction, link).first();
  const others = openLinks(transaction)
    .whereNot({ id })
    .whereNotNull('tokenHash')
    .whereRaw('(mailbox = ? or "subscriberId" = ?)', [link.mailbox, link.subscriberId]);
  if (!owner || (await countRows(others)) >= MAX_UNUSED_LINKS)
    return void (await ownerLinks(transaction).where({ id }).delete());
  const { token, tokenHash } = makeToken();
  await ownerLinks(transaction).where({ id }).update({ tokenHash });
  return { token, address: link.email, owner, isNewEmail: link.purpose === 'new-email' };
}

/** Forgets links that ran out, sign-ins after a year, and the addresses of people who have been deleted. */
const forgetOldLinks = (database: Database) =>
  ownerLinks(database)
    .whereRaw(
      `case when "usedAt" is null then not ${IS_RECENT}
        else "usedAt" < now() - interval '1 year'
          or email is not null and not exists (select from ${subscribers.name} where email = owner_links.email) end`,
    )
    .delete();

export function ownerLinkJobs({ config, database, log }: Runtime, sendMail: SendMail): Jobs {
  return {
    'owner-link.mail': async ({ id, recordId }, caller) => {
      const link = await database.transaction((transaction) => issue(transaction, recordId ?? ''));
      if (!link) return;
      const { token, address, owner, isNewEmail } = link;
      const { name } = await getSettings(database);
      if (isNewEmail && owner.email)
        await sendMail({ id: `${id}-old`, to: { address: owner.email }, ...toOldEmailMail(name, address) });
      const url = `${config.publicUrl}${OWNER_SIGN_IN}?token=${token}`;
      const wording = (isNewEmail ? toNewEmailMail : toSignInMail)(name, url);
      const outcome = await sendMail({ id, to: { address }, ...wording });
      if (outcome.state === 'refused') log.warn(caller, 'The mail server refused an owner’s link');
    },

    'bin.empty': async () => void (await forgetOldLinks(database)),
  };
}
