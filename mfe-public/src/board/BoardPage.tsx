import { NameList, PageHeading, PlainText, Section, useSettings } from '@cairn/ui';
import { ContactDetails, hasContactDetails } from '../contact/ContactDetails';

export function BoardPage() {
  const settings = useSettings();
  const { name, neighbourhoods, governanceText, attendanceText } = settings;
  return (
    <div className="page page-narrow stack-wide">
      <PageHeading title="Board Members" subtitle={`${name} is run by neighbours who volunteer.`} />
      {hasContactDetails(settings) && (
        <Section title="Contact the Board">
          <ContactDetails />
        </Section>
      )}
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
