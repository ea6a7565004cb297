import { ButtonLink } from '@cairn/ui';

export function HistoryButton({
  id,
  about,
  look = 'quiet',
}: {
  id: string;
  about: string;
  look?: 'quiet' | 'outline';
}) {
  return (
    <ButtonLink to={`/admin/history?record=${id}`} look={look} icon="clock" about={about}>
      History
    </ButtonLink>
  );
}
