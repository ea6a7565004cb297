import { NameList, PageHeading, PlainText, Section, useSettings } from '@cairn/ui';
import { ContactDetails } from '../contact/ContactDetails';

export function BoardPage() {
  const { name, neighbourhoods, governanceText, attendanceText } = useSettings();
  return (
    <div className="page page-narrow stack-wide">
      <PageHeading title="Board Members" subtitle={`${name} is run by neighbours who volunteer.`} />
      <Section title="Contact the Board">
        <ContactDetails />
      </Section>
      {attendanceText && (
        <Section title="Attend a Meeting">
          <PlainText>{attendanceText}</PlainText>
        </Section>
      )}
      {governanceText && (
        <Section title="Governance">
          <PlainText>{governanceText}</PlainText>
        </Section>
      )}
      {neighbourhoods.length > 0 && (
        <Section title="Neighbourhoods We Serve">
          <NameList names={neighbourhoods} />
        </Section>
      )}
    </div>
  );
}
