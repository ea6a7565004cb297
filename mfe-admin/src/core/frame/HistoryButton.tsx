import { ButtonLink, useCan } from '@cairn/ui';

export function HistoryButton({
  id,
  about,
  look = 'quiet',
}: {
  id: string;
  about: string;
  look?: 'quiet' | 'outline';
}) {
  if (!useCan('records')) return null;
  return (
    <ButtonLink to={`/admin/history?record=${id}`} look={look} icon="clock" about={about}>
      History
    </ButtonLink>
  );
}
