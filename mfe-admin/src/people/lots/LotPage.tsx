import { formatBalance, formatDate, toLocalDate, type LotDetails, type LotPerson } from '@cairn/contracts';
import { ArrowLink, Button, Facts, PageHeading, QueryState, Section, useDialog } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ComponentType } from 'react';
import { useParams } from 'react-router-dom';
import { HistoryButton } from '../../core/frame/HistoryButton';
import { RecordButtons } from '../../core/frame/RecordButtons';
import { OwnersNotice } from '../notice-consents/OwnersNotice';
import { listOwners, toOneLine } from './format-lots';
import { LastSale } from './LastSale';
import { LotDialogs } from './LotDialogs';
import { lotQuery } from './lots.queries';
import { TieRow } from './TieRow';

function describeBalance({ balance, balanceOn, isBalanceHidden }: LotDetails) {
  if (balance === null || balanceOn === null) return undefined;
  return (
    <>
      {formatBalance(balance)}
      <p className="field-hint">
        {formatDate(balanceOn) +
          (isBalanceHidden ? '. The buyers do not see it, since it may be the seller’s.' : '')}
      </p>
    </>
  );
}

function Ties({ lot, ties }: { lot: LotDetails; ties: LotPerson[] }) {
  return (
    <ul className="list-rows">
      {ties.map((tie) => (
        <TieRow key={tie.tieId} lot={lot} tie={tie} />
      ))}
    </ul>
  );
}

interface LotPageProps {
  /** What a higher domain shows of a lot. */
  More: ComponentType<{ lotId: string }>;
}

function LotView({ lot, More }: LotPageProps & { lot: LotDetails }) {
  const { id, number, people, ties } = lot;
  const dialog = useDialog();
  const title = `Lot ${number}`;
  const [today] = useState(() => toLocalDate(Date.now()));
  const others = ties.filter(({ tieId }) => !people.some((person) => person.tieId === tieId));
  const coming = others.filter(({ startsOn }) => startsOn && startsOn > today);
  const past = others.filter((tie) => !coming.includes(tie));

  return (
    <>
      <PageHeading
        title={title}
        subtitle={toOneLine(lot.address)}
        action={
          <div className="row">
            <Button icon="signpost" onClick={() => dialog.open('sale')}>
              Record a Sale
            </Button>
            <HistoryButton id={id} about={title} look="outline" />
          </div>
        }
      />
      <div className="records">
        <div className="card lot-facts">
          <Facts
            of={{
              'Parcel number': lot.parcel,
              Neighborhood: lot.neighbourhood,
              'Voting weight': lot.weight,
              Balance: describeBalance(lot),
            }}
          />
          <RecordButtons id={id} about={title}>
            <Button look="quiet" icon="map" about={title} onClick={() => dialog.open('merge')}>
              Merge
            </Button>
          </RecordButtons>
        </div>
      </div>
      <Section
        title="People"
        action={
          <Button look="outline" icon="plus" onClick={() => dialog.open('person')}>
            Add Person
          </Button>
        }
      >
        {listOwners(lot).length === 0 && <p className="notice">This lot has no owner in the register.</p>}
        {people.length > 0 && <Ties lot={lot} ties={people} />}
        <LastSale lot={lot} />
      </Section>
      <OwnersNotice owners={listOwners(lot)} />
      {coming.length > 0 && (
        <Section title="Still to Come">
          <Ties lot={lot} ties={coming} />
        </Section>
      )}
      {past.length > 0 && (
        <Section title="In the Past">
          <Ties lot={lot} ties={past} />
        </Section>
      )}
      <More lotId={id} />
      <LotDialogs lot={lot} />
    </>
  );
}

export function LotPage({ More }: LotPageProps) {
  const { id = '' } = useParams();
  return (
    <>
      <ArrowLink to="/admin/lots" isBack>
        Back to Lots
      </ArrowLink>
      <QueryState query={useQuery(lotQuery(id))} failure="Failed to fetch lot">
        {(lot) => <LotView lot={lot} More={More} />}
      </QueryState>
    </>
  );
}
