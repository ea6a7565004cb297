import { ButtonLink } from '@cairn/ui';

export function SubscribeInvitation() {
  return (
    <div className="invitation heading">
      <p>
        <b>Hear it first.</b> Get emergencies, meetings and news by email.
      </p>
      <ButtonLink to="/subscribe" icon="mail">
        Get Updates
      </ButtonLink>
    </div>
  );
}
