import { ApiError, type bounceRoutes } from '@cairn/contracts';
import { cancelJobs, isJobWaiting, write, type Handlers, type Runtime, type Writer } from '@cairn/runtime';
import { checkBounces, findCheck } from './checks.store';
import { findMailbox, findSendingAccount, removeMailbox, saveMailbox } from './mailbox.store';

type Routes = keyof typeof bounceRoutes | 'GET /internal/health/bounces';

/** Takes the place of one that was asked for and has not begun. */
async function askForCheck({ transaction, emit }: Writer) {
  await cancelJobs(transaction, 'bounce-mailbox');
  await emit('bounces.check', 'bounce-mailbox');
}

export function bounceHandlers(runtime: Runtime): Handlers<Routes> {
  const { config, database } = runtime;

  return {
    'GET /internal/health/bounces': () => checkBounces(runtime),

    async 'GET /api/admin/bounce-mailbox'() {
      // First, so that a check that has ended always comes with its result.
      const isChecking = await isJobWaiting(database, 'bounces.check');
      const [account, mailbox] = [await findSendingAccount(runtime), await findMailbox(runtime)];
      const check = mailbox && (await findCheck(database, mailbox));
      return {
        fromAddress: account?.fromAddress ?? null,
        suggested: account?.login ?? null,
        mailbox: mailbox ? { ...mailbox.login, updatedAt: mailbox.updatedAt } : null,
        isChecking,
        readAt: check?.readAt ?? null,
        problem: check?.problem ?? null,
      };
    },

    async 'PUT /api/admin/bounce-mailbox'({ caller, body }) {
      if (config.isDemo) throw new ApiError(409, 'The demo reads no mailbox, so nothing was saved.');
      if (config.imapUrl)
        throw new ApiError(
          409,
          'The mailbox is set by IMAP_URL on the server, so it cannot be changed here.',
        );
      await write(database, caller, async (writer) => {
        await saveMailbox(writer, config, body);
        await askForCheck(writer);
      });
    },

    'POST /api/admin/bounce-mailbox/checks': ({ caller }) => write(database, caller, askForCheck),

    'DELETE /api/admin/bounce-mailbox': ({ caller }) => write(database, caller, removeMailbox),
  };
}
