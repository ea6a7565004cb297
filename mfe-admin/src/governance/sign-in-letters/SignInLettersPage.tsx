import { formatDate, type SignInAddressee } from '@cairn/contracts';
import { apiQuery, ArrowLink, Button, EmptyState, PageHeading, QueryState } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router-dom';
import '../../core/frame/list-rows.css';
import { downloadPdf } from '../letters/download-pdf';
import { PrintAdvice, useIsTwoSided } from '../letters/PrintAdvice';

const ownersQuery = apiQuery(['admin', 'sign-in-letters'], (api) => api('GET /api/admin/sign-in-letters'));

interface PrintButtonProps {
  query: { ownerId?: string; onlyNew?: boolean };
  look?: 'solid' | 'outline' | 'quiet';
  about?: string;
  children: string;
}

function PrintButton({ query, children, ...look }: PrintButtonProps) {
  const twoSided = useIsTwoSided();
  const print = useSave({
    async run(_, api) {
      // A file as the body, even an empty one, gets the long deadline.
      const pdf: unknown = await api('POST /api/admin/sign-in-letters', {
        query: { ...query, twoSided },
        body: new Blob(),
      });
      downloadPdf(pdf as Blob, 'Sign-in letters.pdf');
    },
    success: 'Open “Sign-in letters.pdf” in your downloads. Print it, then delete it.',
    failure: 'Failed to make the letters',
  });
  return (
    <Button {...look} icon="download" isBusy={print.isPending} onClick={() => print.mutate()}>
      {children}
    </Button>
  );
}

function OwnerRow({ owner: { id, name, lots, address, printedAt } }: { owner: SignInAddressee }) {
  return (
    <li>
      <div className="list-row">
        <h2>{name ?? 'No name'}</h2>
        <p>{`${lots} · ${address?.replaceAll('\n', ', ') ?? 'No address, so hand it to them'}`}</p>
        <p className="muted">
          {printedAt ? `Last letter made on ${formatDate(printedAt)}` : 'No letter yet'}
        </p>
      </div>
      <PrintButton query={{ ownerId: id }} look="quiet" about={name ?? lots}>
        Make Letter
      </PrintButton>
    </li>
  );
}

function Owners({ owners, isOne }: { owners: SignInAddressee[]; isOne: boolean }) {
  const addressed = owners.filter(({ address }) => address);
  const waiting = addressed.filter(({ printedAt }) => !printedAt).length;
  if (owners.length === 0)
    return isOne ? (
      <EmptyState title="This person does not own a lot">Only owners can sign in.</EmptyState>
    ) : (
      <EmptyState title="No owner needs a letter">
        Owners with a working email sign in with a link. To give one of them a code, open their lot.
      </EmptyState>
    );
  return (
    <div className="stack">
      <p>
        The site keeps no copy of a code. If a letter or the file is lost, make another. Its new code ends the
        earlier ones once it is used.
      </p>
      {!isOne && (
        <div className="row">
          {waiting > 0 && (
            <PrintButton
              query={{ onlyNew: true }}
            >{`Make First Letters (${waiting.toLocaleString('en')})`}</PrintButton>
          )}
          {waiting < addressed.length && (
            <PrintButton query={{}} look="outline">
              {`Make Letters for Everyone Listed (${addressed.length.toLocaleString('en')})`}
            </PrintButton>
          )}
        </div>
      )}
      <PrintAdvice />
      <ul className="list-rows">
        {owners.map((owner) => (
          <OwnerRow key={owner.id} owner={owner} />
        ))}
      </ul>
    </div>
  );
}

export function SignInLettersPage() {
  const chosenId = useSearchParams()[0].get('owner');
  const isListed = ({ id, hasWorkingEmail }: SignInAddressee) =>
    chosenId ? id === chosenId : !hasWorkingEmail;
  return (
    <>
      <ArrowLink to="/admin/lots" isBack>
        Back to Lots
      </ArrowLink>
      <PageHeading
        title="Sign-In Letters"
        subtitle="An owner with no working email signs in with a code on a printed letter."
      />
      <QueryState query={useQuery(ownersQuery)} failure="Failed to fetch the owners">
        {(owners) => <Owners owners={owners.filter(isListed)} isOne={Boolean(chosenId)} />}
      </QueryState>
    </>
  );
}
