import {
  ApiError,
  can,
  decisionOutcomes,
  formatDate,
  formatRequestNumber,
  decisionTextLabels,
  type Decision,
} from '@cairn/contracts';
import type { Caller, Database } from '@cairn/runtime';
import { getSettings } from '../../core';
import { lots, type LotRow } from '../../people';
import { formatAddressBlock } from '../letters/address-block';
import type { Letters } from '../letters/send-letters';
import { decidedRequests, listOwnersAt, selectOwnLotIds } from './request-lots';
import { handledRequests, linkedRequest } from './requests.table';

/** `isInvolved` is false for whoever only owns the lot, who learns nothing of the asker. */
async function findDecided(database: Database, caller: Caller, id: string, token?: string) {
  const decided = () => decidedRequests(database).where({ id });
  const involved = token ? linkedRequest(database, token) : handledRequests(database, caller);
  const theirs = await decided().whereIn('id', involved.select('id')).first();
  const request = theirs ?? (await decided().whereIn('lotId', selectOwnLotIds(database, caller)).first());
  if (!request) throw new ApiError(404, 'Decision not found');
  return { request, isInvolved: theirs !== undefined };
}

export async function writeDecisionLetter(database: Database, caller: Caller, id: string, token?: string) {
  const { request, isInvolved } = await findDecided(database, caller, id, token);
  const { outcome, title, text, decidedOn, decidedBy } = request.decision as Decision;
  const lot = await database<LotRow>(lots.name)
    .where({ id: request.lotId ?? '' })
    .first();
  const owners = can(caller, 'residents') ? await listOwnersAt(database, request.email) : [];
  const mailingAddress = owners.find(({ lotId }) => lotId === lot?.id)?.address;
  const address = mailingAddress ?? lot?.address ?? (isInvolved ? request.location : null) ?? '';
  const name = isInvolved ? request.name : null;
  const place = lot && [`Lot ${lot.number}`, lot.address?.split('\n')[0]].filter(Boolean).join(', ');
  const { phone, email, boardEmail } = await getSettings(database);
  const letter: Letters = {
    letters: [
      {
        to: formatAddressBlock([{ lotNumber: lot?.number ?? '', name, signer: null, address }]),
        reference: [formatRequestNumber(request), place].filter(Boolean).join(' · '),
      },
    ],
    text: {
      title: decisionOutcomes[outcome],
      lead: `The association has reviewed this request, and on ${formatDate(decidedOn)} it was ${decisionOutcomes[outcome].toLowerCase()}.`,
      facts: title,
      parts: [
        ...(text ? [[decisionTextLabels[outcome], text] as [string, string]] : []),
        ['For the association', [decidedBy, phone, boardEmail ?? email].filter(Boolean).join('\n')],
      ],
      footer: `Decision on request ${request.number}`,
    },
    date: formatDate(decidedOn),
    isTwoSided: false,
  };
  return { fileName: `Decision ${request.number}.pdf`, letter };
}
