import type { Settings } from '@cairn/contracts';
import {
  fullSettingsQuery,
  NameList,
  PageHeading,
  PlainText,
  QueryState,
  Section,
  useSettings,
} from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { ContactDetails, useHasContactDetails } from '../contact/ContactDetails';

function HowItWorks({
  settings: { attendanceText, governanceText, neighbourhoods },
}: {
  settings: Settings;
}) {
  return (
    <>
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
    </>
  );
}

export function BoardPage() {
  const { name } = useSettings();
  return (
    <div className="page page-narrow stack-wide">
      <PageHeading title="Board Members" subtitle={`${name} is run by neighbours who volunteer.`} />
      {useHasContactDetails() && (
        <Section title="Contact the Board">
          <ContactDetails />
        </Section>
      )}
      <QueryState query={useQuery(fullSettingsQuery)} failure="Failed to fetch the board’s details">
        {(settings) => <HowItWorks settings={settings} />}
      </QueryState>
    </div>
  );
}
