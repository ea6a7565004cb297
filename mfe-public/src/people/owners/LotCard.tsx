import { formatDate, lotRoles, type LotRole, type OwnLot } from '@cairn/contracts';
import { Facts, NewTabLink, PlainText } from '@cairn/ui';

const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

function Balance({ amount, on }: NonNullable<OwnLot['balance']>) {
  const sum = dollars.format(Math.abs(Number(amount)));
  const standing =
    Number(amount) === 0 ? 'Nothing owed' : Number(amount) < 0 ? `${sum} in credit` : `${sum} owed`;
  return (
    <div>
      <p className="balance">{standing}</p>
      <p className="muted">{`As of ${formatDate(on)}. Later payments and charges are not in it.`}</p>
    </div>
  );
}

export function LotCard({ lot, paymentUrl }: { lot: OwnLot; paymentUrl: string | null }) {
  const { number, address, neighbourhood, parcel, weight, balance, people } = lot;
  const byRole = (Object.keys(lotRoles) as LotRole[]).map((role): [string, string] => {
    const names = people.filter((person) => person.role === role).map(({ name }) => name);
    return [lotRoles[role] + (names.length > 1 ? 's' : ''), names.join(names.length > 2 ? '; ' : ' and ')];
  });
  return (
    <section className="card">
      <h2>{`Lot ${number}`}</h2>
      <Facts
        of={{
          Address: address && <PlainText>{address}</PlainText>,
          Neighborhood: neighbourhood,
          'Parcel number': parcel,
          ...Object.fromEntries(byRole),
          'Voting weight': weight !== '1' && weight,
        }}
      />
      {(balance ?? paymentUrl) && (
        <div className="stack lot-account">
          {balance && <Balance {...balance} />}
          {paymentUrl && (
            <NewTabLink
              href={paymentUrl}
              look={Number(balance?.amount) > 0 ? 'solid' : 'outline'}
              about={`for lot ${number}`}
            >
              Pay Online
            </NewTabLink>
          )}
        </div>
      )}
    </section>
  );
}
