import type { TestMail } from '@cairn/contracts';
import type { Database, SignedInCaller } from '@cairn/runtime';
import { writeAsMember } from '../../core/tables';

const TABLE = 'identity.test_mails';
const OUTGOING = ['to', 'askedAt', 'outcome', 'reason'];

/** Each person's latest test mail, and what became of it. */
export function createTestMailStore(database: Database) {
  return {
    request: (caller: SignedInCaller) =>
      writeAsMember(database, caller, async ({ transaction, emit }) => {
        const { id: userId, email: to } = caller.actor;
        const id = crypto.randomUUID();
        await transaction(TABLE).where({ userId }).delete();
        const [row] = (await transaction(TABLE).insert({ id, userId, to }, OUTGOING)) as [TestMail];
        await emit('test-mail.mail', id);
        return row;
      }),

    findLatest: (userId: string) => database(TABLE).where({ userId }).first<TestMail | undefined>(OUTGOING),

    findWaiting: (id: string) =>
      database(TABLE).where({ id, outcome: 'waiting' }).first<TestMail | undefined>(OUTGOING),

    settle: (id: string, outcome: TestMail['outcome'], reason?: string) =>
      database(TABLE).where({ id }).update({ outcome, reason }),
  };
}
