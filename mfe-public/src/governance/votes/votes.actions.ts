import { badInput, votePath, type OnlineProxy } from '@cairn/contracts';
import { formAction } from '@cairn/ui';
import { redirectDocument } from 'react-router-dom';
import { listChecked, parseAnswers, type Progress } from './ballot-form';

export const findVote = formAction(async (api, { token = '' }) => {
  const { voteId } = await api('POST /api/ballots/find', { body: { token } });
  return redirectDocument(votePath(voteId, token.trim()));
});

/** Answers travel only in the bodies of requests, and a receipt is shown as the answer to one, never at an address. */
export const vote = formAction(async (api, typed, search): Promise<Progress | Response> => {
  const { step, voteId = '', attempt, receipt, replaces, holderName = '', kind } = typed;
  const voter = { voteId, token: search.get('token') };
  if (step === 'change') return { typed };
  const view = await api('POST /api/ballots/check', { body: { ...voter, receipt } });
  if (step === 'find') return { typed, answers: view.found };

  const lots = { ...voter, lotIds: listChecked(typed, 'lotIds') };
  if (lots.lotIds.length === 0) throw badInput({ lotIds: 'Choose at least one lot' });
  const { questions } = view.vote;
  if (step === 'revoke') await api('POST /api/proxies/revoke', { body: lots });
  else if (step === 'proxy') {
    const marked = parseAnswers(questions, typed);
    const answers = kind === 'directed' ? marked : undefined;
    if (!answers && marked.flat().some(Boolean))
      throw badInput({
        kind: 'You gave directions. Choose Directed, or go back and start again without them',
      });
    await api('POST /api/proxies', { body: { ...lots, holderName, kind, answers } as OnlineProxy });
  } else {
    const answers = parseAnswers(questions, typed);
    if (step !== 'cast') return { typed, answers };
    const body = { ...lots, answers, attempt, replaces: Boolean(replaces) };
    return { typed, answers, receipts: await api('POST /api/ballots', { body }) };
  }
  return redirectDocument(votePath(voteId, voter.token));
});
