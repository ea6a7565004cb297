import type { Answers, ProxyState, VoteProxy } from '@cairn/contracts';
import type { StoredRow, Table } from '@cairn/runtime';
import type { RollOwner, RollRow } from '../roll/roll';

export interface ProxyRow
  extends StoredRow, Pick<VoteProxy, 'lotId' | 'holderName' | 'kind' | 'datedOn' | 'source'> {
  voteId: string;
  holderKey: string;
  answers: Answers | null;
  ending: 'revoked' | 'replaced' | 'overruled' | null;
  endedOn: string | null;
}

export const proxies: Table<ProxyRow> = {
  name: 'content.proxies',
  kind: 'proxy',
  notFound: 'Proxy not found',
  isPublic: () => false,
  isNeverShown: true,
  holdsPersonalDetails: true,
  derive: ({ answers }) => (answers ? { answers: JSON.stringify(answers) as unknown as Answers } : {}),
};

/** A date as a number that orders by month, then day. */
const toOrder = (date: string, addedMonths = 0) =>
  (Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) + addedMonths) * 100 + Number(date.slice(8));

interface LotFacts {
  way: RollRow['way'];
  /** Its owners today, where the vote passes to a buyer. */
  buyers: RollOwner[];
  meetingOn: string;
  proxyMonths: number;
}

/** What has become of each of one lot's proxies. The latest date holds, whichever arrived first. */
export function judgeProxies(rows: ProxyRow[], { way, buyers, meetingOn, proxyMonths }: LotFacts) {
  const cameAfter = ({ startsOn, tiedAt }: RollOwner, { datedOn, createdAt }: ProxyRow) =>
    startsOn !== null && (startsOn > datedOn || (startsOn === datedOn && tiedAt > createdAt));

  function findEnding(row: ProxyRow): ProxyState | undefined {
    if (row.ending) return row.ending;
    if (way && way !== 'proxy') return 'voted';
    if (buyers.length > 0 && buyers.every((buyer) => cameAfter(buyer, row))) return 'sold';
    if (rows.some(({ ending, endedOn }) => ending === 'revoked' && (endedOn ?? '') > row.datedOn))
      return 'revoked';
    if (rows.some(({ datedOn }) => datedOn > row.datedOn)) return 'replaced';
    return toOrder(row.datedOn, proxyMonths) < toOrder(meetingOn) ? 'expired' : undefined;
  }
  const standing = rows.filter((row) => !findEnding(row)).length;
  return rows.map((row) => ({ ...row, state: findEnding(row) ?? (standing > 1 ? 'disputed' : 'valid') }));
}
export type JudgedProxy = ReturnType<typeof judgeProxies>[number];
