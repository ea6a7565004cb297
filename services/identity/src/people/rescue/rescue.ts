import { randomBytes } from 'node:crypto';
import { ApiError, type NewPerson } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { issueLink } from '../../core/link-tokens';
import { withAccountsLock } from '../../core/tables';
import { clearSecondStep } from '../second-step/second-step.changes';
import { createAccountStore } from '../accounts/accounts.store';

/** Account recovery for the operator. Issues password links rather than passwords. */
export function createRescue(database: Database, publicUrl: string) {
  const accounts = createAccountStore(database);

  return {
    list: async () => accounts.all(),

    async add(person: NewPerson) {
      const { id } = await accounts.create({}, { ...person, password: randomBytes(32).toString('hex') });
      return issueLink(database, publicUrl, { userId: id });
    },

    async reset(email: string) {
      const row = await accounts.findByEmail(email);
      if (!row) throw new ApiError(404, `No account has the email ${email}`);
      const hadSecondStep = await withAccountsLock(database, {}, (writer) => clearSecondStep(writer, row.id));
      return { link: await issueLink(database, publicUrl, { userId: row.id }), hadSecondStep };
    },
  };
}

export type Rescue = ReturnType<typeof createRescue>;
