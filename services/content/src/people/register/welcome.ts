import { OWNER_SIGN_IN, toInstant, toLocalDate } from '@cairn/contracts';
import { write, type Database, type Jobs, type Runtime, type Writer } from '@cairn/runtime';
import { getSettings } from '../../core';
import { deleteMailings } from '../mailings/deletion';
import { toSubscribers, type MailTemplate } from '../mailings/mail-template';
import { addRecipients, listMailings, startMailing } from '../mailings/mailings.store';
import { listHolders, subscribers } from '../subscribers/subscribers.table';
import { lots, ties, tiesOn, type LotRow, type TieRow } from '../lots/lots.table';

/** A lot has one such mailing, which each buyer joins. So nobody is welcomed to it twice. */
const KIND = 'lot-welcome';

const isToCome = ({ startsOn }: TieRow) => startsOn !== null && startsOn > toLocalDate(Date.now());

/** A buyer cannot sign in before the day of the sale, so the mail waits for that morning. */
export const scheduleWelcome = (writer: Writer, tie: TieRow) =>
  writer.emit(
    'lot.welcome',
    tie.id,
    isToCome(tie) ? toInstant(`${tie.startsOn}T08:00`, 'start of day') : undefined,
  );

const selectOwners = (database: Database, lotId: string) =>
  tiesOn(database)
    .join({ person: subscribers.name }, 'person.id', 'tie.subscriberId')
    .where({ 'lot.id': lotId, 'tie.role': 'owner' });

export const welcomeTemplates = (runtime: Runtime): Record<string, MailTemplate> => ({
  [KIND]: toSubscribers(runtime, async ({ recordId }, { email }) => {
    const { config, database } = runtime;
    const lot = await selectOwners(database, recordId)
      .where({ 'person.email': email })
      .first<LotRow | undefined>('lot.*');
    if (!lot) return undefined;
    const { name } = await getSettings(database);
    const place = lot.address ? `lot ${lot.number}, ${lot.address.split('\n')[0]}` : `lot ${lot.number}`;
    return {
      subject: `Welcome to ${name}`,
      blocks: [
        { heading: `Welcome to ${name}` },
        `The association’s register now shows you as an owner of ${place}.`,
        'Sign in to check your details, choose how you get notices, and read what is kept for owners. There is no password: give this email address, and you are sent a link.',
        { label: 'Sign in as an owner', url: config.publicUrl + OWNER_SIGN_IN },
        'If this is a mistake, please reply and tell the board.',
      ],
    };
  }),
});

export function welcomeJobs(runtime: Runtime): Jobs {
  const { database } = runtime;
  return {
    'lot.welcome': ({ recordId }, caller) =>
      write(database, caller, async (writer) => {
        const { transaction } = writer;
        const tie = await transaction<TieRow>(ties.name)
          .where({ id: recordId ?? '' })
          .first();
        if (!tie) return;
        if (isToCome(tie)) return scheduleWelcome(writer, tie);
        await transaction(lots.name).where({ id: tie.lotId }).forUpdate();
        const email = selectOwners(transaction, tie.lotId).where({ 'tie.id': tie.id }).select('person.email');
        const recipients = await listHolders(transaction).whereIn('email', email).pluck('id');
        if (recipients.length === 0) return;
        const mailing = await listMailings(transaction, KIND, tie.lotId).first();
        if (mailing) await addRecipients(transaction, mailing, recipients);
        else await startMailing(writer, { kind: KIND, recordId: tie.lotId, recipients });
      }),

    'bin.empty': () => deleteMailings(runtime, [KIND], { exceptAbout: database(lots.name).select('id') }),
  };
}
