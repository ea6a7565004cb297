import {
  addDays,
  formatDate,
  OWNER_CODE_DAYS,
  OWNER_SIGN_IN,
  toLocalDate,
  type SignInAddressee,
} from '@cairn/contracts';
import { groupBy, type Database } from '@cairn/runtime';
import type { SettingsRow } from '../../core';
import { listNoticeWays, selectMailboxes } from '../../people';
import type { LetterText } from '../../record';
import { formatLots } from '../letters/address-block';
import { listLotOwners, type LotOwner } from '../letters/lot-owners';

export type Owner = SignInAddressee & { signer: string | null; ownedLots: LotOwner[] };

/** Today's owners, each once, in the order of their first lots. */
export async function listOwners(database: Database): Promise<Owner[]> {
  const byOwner = groupBy(await listLotOwners(database), ({ ownerId }) => ownerId ?? '');
  byOwner.delete('');
  const ids = [...byOwner.keys()];
  const ways = await listNoticeWays(database, ids);
  const statuses = new Map((await selectMailboxes(database, ids)).map(({ id, status }) => [id, status]));
  const printed = await database('content.owner_links')
    .where({ purpose: 'code' })
    .groupBy('subscriberId')
    .max('createdAt as at')
    .select<{ subscriberId: string; at: string }[]>('subscriberId');
  const printedAt = new Map(printed.map(({ subscriberId, at }) => [subscriberId, at]));

  return [...byOwner].map(([id, ownedLots]) => ({
    id,
    name: ownedLots[0]?.name ?? null,
    signer: ownedLots.find(({ signer }) => signer)?.signer ?? null,
    address: ownedLots.find(({ address }) => address)?.address ?? null,
    lots: formatLots(ownedLots),
    hasWorkingEmail: (statuses.get(id) ?? 'refused') !== 'refused' && ways.get(id)?.reasonCode !== 'failed',
    printedAt: printedAt.get(id) ?? null,
    ownedLots,
  }));
}

export function toSignInText({ name, phone, email }: SettingsRow, siteUrl: string): LetterText {
  const lastDay = addDays(toLocalDate(Date.now()), OWNER_CODE_DAYS - 1);
  const contact = [phone, email].filter(Boolean).join('\n');
  return {
    title: 'How to sign in',
    lead: `Some of the website of ${name} is for owners only. The code above lets you in, with no email and no password.`,
    facts: `1. Go to ${siteUrl}${OWNER_SIGN_IN}\n2. Type the code. Capitals and dashes do not matter.`,
    parts: [
      [
        'Keep this letter',
        `The code is good until ${formatDate(lastDay)}, while you own here. Anyone who has it can sign in as you, so keep it to yourself. If you lose it, ask the board for another.\n${contact}`,
      ],
    ],
    footer: 'Your sign-in code',
  };
}
