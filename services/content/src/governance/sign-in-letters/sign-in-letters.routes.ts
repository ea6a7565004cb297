import { ApiError, formatDate, type signInLetterRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { getSettings } from '../../core';
import { issueOwnerCodes } from '../../people';
import { formatAddressBlock } from '../letters/address-block';
import type { SendLetters } from '../letters/send-letters';
import { listOwners, toSignInText, type Owner } from './sign-in-letters';

const toLetter = ({ name, signer, address, lots, ownedLots }: Owner, code?: string) => ({
  to: formatAddressBlock(
    ownedLots.map(({ lotNumber }) => ({ lotNumber, name, signer, address: address ?? '' })),
  ),
  reference: `Sign-in code for ${name ?? 'the owner'}, ${lots}`,
  code,
});

export function signInLetterHandlers(
  { config, database }: Runtime,
  sendLetters: SendLetters,
): Handlers<keyof typeof signInLetterRoutes> {
  return {
    'GET /api/admin/sign-in-letters': async () =>
      (await listOwners(database)).map(({ id, name, address, lots, hasWorkingEmail, printedAt }) => ({
        id,
        name,
        address,
        lots,
        hasWorkingEmail,
        printedAt,
      })),

    // Not through `write`, which would keep the codes for a request that is repeated.
    async 'POST /api/admin/sign-in-letters'({ query: { ownerId, onlyNew, twoSided = true }, response }) {
      // One owner's letter may be handed over, so it needs no address.
      const owners = (await listOwners(database)).filter(({ id, address, hasWorkingEmail, printedAt }) =>
        ownerId ? id === ownerId : address && !hasWorkingEmail && !(onlyNew && printedAt),
      );
      if (owners.length === 0)
        throw ownerId
          ? new ApiError(404, 'This person does not own a lot')
          : new ApiError(409, 'No owner with an address is waiting for a sign-in letter');
      const codes = await issueOwnerCodes(
        database,
        owners.map(({ id }) => id),
      );
      await sendLetters(response, 'Sign-in letters.pdf', {
        letters: owners.map((owner) => toLetter(owner, codes.get(owner.id))),
        text: toSignInText(await getSettings(database), config.publicUrl),
        date: formatDate(new Date().toISOString()),
        isTwoSided: twoSided,
      });
    },
  };
}
