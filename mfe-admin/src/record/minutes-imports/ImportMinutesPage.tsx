import { ArrowLink, Facts, PageHeading, QueryState, Section } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { DropZone } from './DropZone';
import { reviewQuery } from './minutes-imports.queries';
import { Review, ReviewDialogs } from './Review';
import { useSending } from './useSending';
import './minutes-imports.css';

const POLL_MS = 1500;

const HOW_IT_WORKS = {
  'No renaming':
    'Dates and kinds of meeting are read from names such as “Minutes March 12, 2019.docx”, from folders, and from the first page.',
  'You check first': 'A list shows what was found and asks about anything unsure. It waits a week for you.',
  'Private matters stay private':
    'A file that is marked confidential, tells what was said in an executive session, or says who owes money is held back for the board.',
  'Safe to repeat': 'A file that is already on the site is skipped.',
};

export function ImportMinutesPage() {
  const sending = useSending();
  const query = useQuery({
    ...reviewQuery,
    refetchInterval: ({ state }) =>
      !sending.progress && state.data?.some(({ status }) => status === 'waiting') ? POLL_MS : false,
  });

  return (
    <>
      <ArrowLink to="/admin/meeting-notes" isBack>
        Back to Meeting Notes
      </ArrowLink>
      <PageHeading title="Import Old Minutes" subtitle="Bring in years of minutes at once." />
      <DropZone sending={sending} />
      <QueryState query={query} failure="Failed to fetch the files to import">
        {(lines) => (
          <>
            {lines.length > 0 ? (
              <Review lines={lines} isSending={Boolean(sending.progress)} />
            ) : (
              <Section title="How It Works">
                <Facts of={HOW_IT_WORKS} />
              </Section>
            )}
            <ReviewDialogs lines={lines} />
          </>
        )}
      </QueryState>
    </>
  );
}
