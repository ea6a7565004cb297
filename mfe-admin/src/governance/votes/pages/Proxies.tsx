import { formatDate, proxyKinds, proxyStates, type Vote, type VoteProxy } from '@cairn/contracts';
import { QueryState, Section } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { DialogButton } from '../parts';
import { ShortList } from './ShortList';
import { proxiesQuery } from '../votes.queries';

/** Those that wait for the chair come first, and those that have ended last. */
const rank = ({ state }: VoteProxy) => (state === 'disputed' ? 0 : state === 'valid' ? 1 : 2);

function ProxyRow({ proxy, isOpen }: { proxy: VoteProxy; isOpen: boolean }) {
  const { lotNumber, holderName, kind, datedOn, source, state, isHolderPresent } = proxy;
  const button = { id: lotNumber, about: `lot ${lotNumber}, held by ${holderName}` };
  return (
    <li>
      <div className="list-row">
        <h3>{`Lot ${lotNumber}, held by ${holderName}`}</h3>
        <p className="muted">{`${proxyKinds[kind]}. ${source === 'online' ? 'Given online on' : 'On paper, dated'} ${formatDate(datedOn)}.`}</p>
        <p>
          {proxyStates[state]}
          {state === 'valid' &&
            (isHolderPresent ? '. The holder has checked in.' : '. It counts only if the holder checks in.')}
        </p>
      </div>
      {isOpen && state === 'disputed' && (
        <DialogButton {...button} dialog="dispute">
          Rule on It
        </DialogButton>
      )}
      {isOpen && state === 'valid' && (
        <DialogButton {...button} dialog="revoke" look="quiet" icon="close">
          Revoke
        </DialogButton>
      )}
    </li>
  );
}

export function Proxies({ vote }: { vote: Vote }) {
  const isOpen = vote.state === 'open';
  return (
    <Section
      title="Proxies"
      action={
        isOpen && (
          <DialogButton dialog="proxy" icon="plus">
            Enter Proxies
          </DialogButton>
        )
      }
    >
      <QueryState query={useQuery(proxiesQuery(vote.id))} failure="Failed to fetch the proxies">
        {(proxies) =>
          proxies.length === 0 ? (
            <p className="muted">
              {isOpen ? 'None yet. Those that owners give online appear here too.' : 'None was given.'}
            </p>
          ) : (
            <ShortList of={[...proxies].sort((a, b) => rank(a) - rank(b))} about="proxies">
              {(proxy) => <ProxyRow key={proxy.id} proxy={proxy} isOpen={isOpen} />}
            </ShortList>
          )
        }
      </QueryState>
    </Section>
  );
}
