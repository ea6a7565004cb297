import { ButtonLink, useCan } from '@cairn/ui';
import { meetingStepsPath } from '../meetings/meetings';

export function MeetingButton({ eventId, about }: { eventId: string; about: string }) {
  if (!useCan('records')) return null;
  return (
    <ButtonLink to={meetingStepsPath(eventId)} look="quiet" icon="flag" about={about}>
      Manage Meeting
    </ButtonLink>
  );
}
