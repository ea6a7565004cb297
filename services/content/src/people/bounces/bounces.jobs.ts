import { DAY_MS } from '@cairn/contracts';
import type { Caller, Jobs, Runtime } from '@cairn/runtime';
import { allChecks, findCheck, saveCheck } from './checks.store';
import { findMailbox, type Mailbox } from './mailbox.store';
import { matchBounce } from './match-bounce';
import { MailboxError, readMailbox } from './read-mailbox';
import { recordBounce, type BounceHooks } from './record-bounce';

export function bounceJobs(runtime: Runtime, hooks: BounceHooks): Jobs {
  const { config, database, log } = runtime;

  async function readBounces(mailbox: Mailbox, caller: Caller) {
    const cursors = (await findCheck(database, mailbox))?.cursors ?? {};
    // A bounce can come before its mail is recorded as sent. Its folder is then read again from there.
    const held = new Set<string>();
    for await (const { folder, uid, candidate } of readMailbox(mailbox, cursors)) {
      const bounce = candidate && (await matchBounce(config.secret, candidate.source));
      if (bounce) {
        const { receivedAt } = candidate;
        const result = await recordBounce(database, caller, hooks, { ...bounce, receivedAt });
        if (result === 'early' && Date.now() - receivedAt.getTime() < DAY_MS) held.add(folder);
      }
      if (held.has(folder)) continue;
      cursors[folder] = uid;
      await saveCheck(database, mailbox, { cursors });
    }
  }

  return {
    // The mailbox's trouble does not fail the job, since the next check is the retry.
    async 'bounces.check'(_, caller) {
      const mailbox = await findMailbox(runtime);
      if (!mailbox) return;
      try {
        await readBounces(mailbox, caller);
        await saveCheck(database, mailbox, {
          readAt: new Date().toISOString(),
          problem: null,
          isSignInRefused: false,
        });
      } catch (error) {
        if (!(error instanceof MailboxError)) throw error;
        const { message: problem, isSignInRefused } = error;
        if (problem !== (await findCheck(database, mailbox))?.problem)
          log.warn({ reason: problem }, 'The mailbox for bounces cannot be read');
        await saveCheck(database, mailbox, { problem, isSignInRefused });
      }
    },

    'bin.empty': async () =>
      void (await allChecks(database).whereRaw(`"checkedAt" < now() - interval '90 days'`).delete()),
  };
}
