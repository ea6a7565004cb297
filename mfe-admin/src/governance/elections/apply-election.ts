import { election, fullName, isApiError, newPerson, nullOnStatus } from '@cairn/contracts';
import { api } from '@cairn/ui';
import { z } from 'zod';

export const electionPlan = election.extend({
  invitations: z.array(newPerson),
  removals: z.array(z.string()),
});

/**
 * The board and the accounts are in different services, so each step is idempotent and saving again resumes. Returns a
 * message for each refused invitation.
 */
export async function applyElection({ invitations, removals, ...body }: z.output<typeof electionPlan>) {
  await api('POST /api/admin/elections', { body });
  // Removing an account withdraws the invitations that it made, so the new ones come after.
  for (const id of removals)
    await api('DELETE /api/admin/users/:id', { params: { id } }).catch(nullOnStatus(404));
  const refusals: string[] = [];
  for (const person of invitations) {
    await api('POST /api/admin/invitations', { body: person }).catch((error: unknown) => {
      if (!isApiError(error) || ![400, 409].includes(error.status)) throw error;
      refusals.push(`${fullName(person)} got no new invitation at ${person.email}. ${error.message}`);
    });
  }
  return refusals;
}
