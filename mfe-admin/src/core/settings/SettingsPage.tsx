import { getInitials, settingsFields, formatTimeZone, type Settings } from '@cairn/contracts';
import { fullSettingsQuery, PageHeading, QueryState, TextArea, TextField, TimeZoneField } from '@cairn/ui';
import { Form, PictureField, useForm } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { HistoryButton } from '../frame/HistoryButton';
import { AccentField } from './AccentField';
import { listRenames, parseLines, RenameFields } from './RenameFields';

const toFormValues = (settings: Settings) => ({
  name: settings.name,
  initials: settings.initials ?? '',
  tagline: settings.tagline ?? '',
  logoUrl: settings.logoUrl ?? '',
  heroImageUrl: settings.heroImageUrl ?? '',
  accentColour: settings.accentColour ?? '',
  neighbourhoods: settings.neighbourhoods.join('\n'),
  renamed: '',
  timeZone: settings.timeZone,
  email: settings.email ?? '',
  boardEmail: settings.boardEmail ?? '',
  phone: settings.phone ?? '',
  paymentUrl: settings.paymentUrl ?? '',
  mailingAddress: settings.mailingAddress ?? '',
  emergencyNumbers: settings.emergencyNumbers ?? '',
  governanceText: settings.governanceText ?? '',
  attendanceText: settings.attendanceText ?? '',
});

function SettingsForm({ settings }: { settings: Settings }) {
  const form = useForm({
    name: 'settings',
    stored: toFormValues(settings),
    schema: settingsFields,
    toInput: (values) => ({
      ...values,
      neighbourhoods: parseLines(values.neighbourhoods),
      renamed: Object.fromEntries(
        listRenames(settings.neighbourhoods, parseLines(values.neighbourhoods), values.renamed),
      ),
    }),
    run: (body, api) => api('PUT /api/admin/settings', { body: { ...body, updatedAt: settings.updatedAt } }),
    success: 'Settings updated successfully',
    failure: 'Failed to update settings',
  });
  const { field, values } = form;

  return (
    <Form form={form} submitLabel="Save Settings">
      <section className="card">
        <h2>The association</h2>
        <div className="field-pair">
          <TextField {...field('name')} label="Association name" />
          <TextField
            {...field('initials')}
            label="Initials"
            placeholder={getInitials(values.name)}
            isOptional
          />
        </div>
        <TextField
          {...field('tagline')}
          label="Tagline"
          hint="One sentence under the welcome on the home page."
          isOptional
        />
        <TextArea
          {...field('neighbourhoods')}
          label="Neighborhoods"
          hint="One on each line."
          rows={5}
          isOptional
        />
        <RenameFields
          {...field('renamed')}
          before={settings.neighbourhoods}
          after={parseLines(values.neighbourhoods)}
        />
      </section>
      <section className="card">
        <h2>Dates and times</h2>
        <TimeZoneField
          {...field('timeZone')}
          hint="Every time on the site is shown and entered in this zone."
        />
        <div role="status">
          {values.timeZone !== settings.timeZone && (
            <p className="notice">
              When you save, the site changes from {formatTimeZone(settings.timeZone)} to{' '}
              {formatTimeZone(values.timeZone)}. Each event keeps its clock time (7&nbsp;PM stays 7&nbsp;PM),
              as do scheduled announcements, and every date stays the same. Recorded moments, such as when
              something was posted, do not move. Nobody is emailed.
            </p>
          )}
        </div>
      </section>
      <section className="card">
        <h2>Contact details</h2>
        <p className="muted">Shared addresses are best, because they outlast each board.</p>
        <div className="field-pair">
          <TextField {...field('email')} label="Association email" type="email" isOptional />
          <TextField {...field('boardEmail')} label="Board email" type="email" isOptional />
          <TextField {...field('phone')} label="Phone" type="tel" isOptional />
        </div>
        <TextArea {...field('mailingAddress')} label="Mailing address" rows={3} isOptional />
        {settings.hasLots && (
          <TextField
            {...field('paymentUrl')}
            label="Payment link"
            hint="Where owners pay their dues. It is shown on My Lot."
            type="url"
            isOptional
          />
        )}
      </section>
      <section className="card">
        <h2>In an emergency</h2>
        <TextArea
          {...field('emergencyNumbers')}
          label="Emergency numbers"
          hint="One on each line, such as “Road report: 511”. They are on the status page and the door flyer."
          rows={5}
          isOptional
        />
      </section>
      <section className="card">
        <h2>The board’s page</h2>
        <TextArea
          {...field('governanceText')}
          label="Governance text"
          hint="How the board is chosen, and for how long."
          isOptional
        />
        <TextArea
          {...field('attendanceText')}
          label="Attendance text"
          hint="How residents can attend meetings."
          isOptional
        />
      </section>
      <section className="card">
        <h2>Logo, photograph and color</h2>
        <div className="stack-wide">
          <PictureField
            {...field('logoUrl')}
            use="logo"
            label="Logo"
            advice="It takes the place of the initials, so a square one is best."
          />
          <PictureField
            {...field('heroImageUrl')}
            use="hero"
            label="Home page photograph"
            advice="Choose a wide view. Visitors on a weak signal get the drawn mountains instead."
          />
          <AccentField {...field('accentColour')} />
        </div>
      </section>
    </Form>
  );
}

export function SettingsPage() {
  return (
    <>
      <PageHeading
        title="Site Settings"
        subtitle="Everything here is public. What you leave empty is left off the site."
        action={<HistoryButton id="site" about="Site Settings" look="outline" />}
      />
      <QueryState query={useQuery(fullSettingsQuery)} failure="Failed to fetch settings">
        {(settings) => <SettingsForm settings={settings} />}
      </QueryState>
    </>
  );
}
