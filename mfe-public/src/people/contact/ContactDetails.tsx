import { EmailLink, Facts, PhoneLinks, PlainText, useSettings } from '@cairn/ui';

export function ContactDetails() {
  const { email, boardEmail, phone, phoneParts, mailingAddress } = useSettings();
  if (!(email ?? boardEmail ?? phone ?? mailingAddress)) return null;
  return (
    <div className="card">
      <Facts
        of={{
          'Email the board': boardEmail && <EmailLink to={boardEmail} />,
          'General email': email && <EmailLink to={email} />,
          Phone: phone && <PhoneLinks parts={phoneParts} />,
          'Mailing address': mailingAddress && <PlainText>{mailingAddress}</PlainText>,
        }}
      />
    </div>
  );
}
