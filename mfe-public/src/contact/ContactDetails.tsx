import { EmailLink, EmptyState, Facts, PhoneLink, PlainText, useSettings } from '@cairn/ui';

export function ContactDetails() {
  const { email, boardEmail, phone, mailingAddress } = useSettings();
  if (!(email ?? boardEmail ?? phone ?? mailingAddress)) {
    return (
      <EmptyState title="No contact details yet">
        The board has not added them. Please check back soon.
      </EmptyState>
    );
  }
  return (
    <div className="card">
      <Facts
        of={{
          'Email the board': boardEmail && <EmailLink to={boardEmail} />,
          'General email': email && <EmailLink to={email} />,
          Phone: phone && <PhoneLink to={phone} />,
          'Mailing address': mailingAddress && <PlainText>{mailingAddress}</PlainText>,
        }}
      />
    </div>
  );
}
