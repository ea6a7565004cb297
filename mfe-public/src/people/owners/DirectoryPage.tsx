import { MY_LOT, type DirectoryEntry } from '@cairn/contracts';
import {
  ArrowLink,
  EmailLink,
  EmptyState,
  isOwnerQuery,
  PagedList,
  PageHeading,
  parsePaging,
  PhoneLinks,
  useApiQuery,
  usePaging,
  type PageLoader,
} from '@cairn/ui';
import { directoryQuery } from './owners.queries';
import { OwnersOnly } from './OwnersOnly';

const PAGE_SIZE = 120;

function Entry({ entry: { name, email, phone, phoneParts, lots } }: { entry: DirectoryEntry }) {
  return (
    <li className="card">
      <h2>{name}</h2>
      {lots.map(({ number, address }) => (
        <p key={number} className="muted">
          {[`Lot ${number}`, address?.split('\n')[0]].filter(Boolean).join(', ')}
        </p>
      ))}
      {phone && <PhoneLinks parts={phoneParts} />}
      {email && <EmailLink to={email} />}
    </li>
  );
}

function Directory() {
  const paging = usePaging(PAGE_SIZE);
  return (
    <div className="page stack">
      <p>
        <ArrowLink to={MY_LOT} isBack>
          My Lot
        </ArrowLink>
      </p>
      <PageHeading
        title="Owners’ Directory"
        subtitle="Owners who chose to be listed. Only owners can see it."
      />
      <PagedList
        query={useApiQuery(directoryQuery(paging))}
        paging={paging}
        failure="Failed to fetch the directory"
      >
        {(entries) =>
          entries.length === 0 ? (
            <EmptyState title="Nobody is listed yet">
              To be the first, open My Lot and change your details.
            </EmptyState>
          ) : (
            <ul className="directory">
              {entries.map((entry, index) => (
                <Entry key={index} entry={entry} />
              ))}
            </ul>
          )
        }
      </PagedList>
    </div>
  );
}

export function DirectoryPage() {
  return (
    <OwnersOnly>
      <Directory />
    </OwnersOnly>
  );
}

export const loadDirectoryPage: PageLoader = async ({ read, search }) =>
  (await read(isOwnerQuery)) && read(directoryQuery(parsePaging(search, PAGE_SIZE)));
