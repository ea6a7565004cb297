import {
  consentEndings,
  formatDate,
  newNoticeConsent,
  type LotPerson,
  type NoticeConsent,
} from '@cairn/contracts';
import { apiQuery, Button, ButtonLink, QueryState, Section, TextField, useDialog } from '@cairn/ui';
import { ConfirmDelete, FormDialog, useDialogForm } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';

interface Owner {
  id: string;
  name: string | null;
  email: string | null;
}

const consentQuery = (id: string) =>
  apiQuery(['admin', 'subscribers', id, 'notice-consent'], (api) =>
    api('GET /api/admin/subscribers/:id/notice-consent', { params: { id } }),
  );

function ConsentForm({ id, name, email }: Owner) {
  const form = useDialogForm({
    name: `notice-consent:${id}`,
    stored: { source: '', givenOn: '' },
    schema: newNoticeConsent,
    run: (body, api) =>
      api('PUT /api/admin/subscribers/:id/notice-consent', {
        params: { id },
        body: { ...body, email: email ?? undefined },
      }),
    success: 'Consent recorded',
    failure: 'Failed to record the consent',
  });
  return (
    <FormDialog
      form={form}
      title="Record Consent"
      description={`Only if ${name ?? 'this owner'} has agreed to get notices ${email ? `at ${email}` : 'by email'} in place of paper.`}
      submitLabel="Record Consent"
    >
      <TextField
        {...form.field('source')}
        label="How it was given"
        hint="Such as Signed form, in the owners’ binder"
      />
      <TextField
        {...form.field('givenOn')}
        label="Given on"
        hint="Leave it empty for today."
        type="date"
        isOptional
      />
    </FormDialog>
  );
}

function describeConsent({ email, givenOn, source, recordedBy, ending, endedAt, endedBy }: NoticeConsent) {
  return [
    `Consent for ${email}, given on ${formatDate(givenOn)}: ${source}.`,
    recordedBy && `Recorded by ${recordedBy}.`,
    ending && endedAt && `${consentEndings[ending]} on ${formatDate(endedAt)}.`,
    endedBy && `Noted by ${endedBy}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** How one owner gets notice, with their consents and what the board can do about them. */
function OwnerNotice({ owner }: { owner: Owner }) {
  const { id, name, email } = owner;
  const about = name ?? email ?? 'No name';
  const dialog = useDialog();
  const asked = dialog.id === id && dialog.name;
  return (
    <QueryState query={useQuery(consentQuery(id))} failure="Failed to fetch their consent">
      {({ way, reason, reasonCode, consent, consents }) => (
        <>
          <div className="list-row">
            <h3>{about}</h3>
            <p>{way === 'email' ? 'By email.' : `By letter. ${reason}.`}</p>
            {consents.map((one) => (
              <p key={one.id} className="muted">
                {describeConsent(one)}
              </p>
            ))}
          </div>
          <div className="row edit-buttons">
            {email && (!consent || reasonCode === 'failed') && (
              <Button look="quiet" icon="check" about={about} onClick={() => dialog.open('consent', id)}>
                Record Consent
              </Button>
            )}
            {consent && (
              <Button
                look="quiet"
                icon="close"
                about={about}
                onClick={() => dialog.open('withdraw-consent', id)}
              >
                Withdraw Consent
              </Button>
            )}
            <ButtonLink to={`/admin/sign-in-letters?owner=${id}`} look="quiet" icon="print" about={about}>
              Sign-In Letter
            </ButtonLink>
            <Button look="quiet" icon="lock" about={about} onClick={() => dialog.open('sign-out', id)}>
              Sign Out Everywhere
            </Button>
          </div>
          {asked === 'sign-out' && (
            <ConfirmDelete
              title="Sign Out Everywhere"
              question="For a lost phone or letter. Their links and codes stop working, and they can sign in again with a new one."
              subject={about}
              run={(_, api) => api('DELETE /api/admin/subscribers/:id/sign-ins', { params: { id } })}
              success="Signed out everywhere"
              failure="Failed to sign them out"
            />
          )}
          {asked === 'consent' && <ConsentForm {...owner} />}
          {asked === 'withdraw-consent' && (
            <ConfirmDelete
              title="Withdraw Consent"
              question="From now on they get notices on paper. The record keeps the consent, with the day that it ended."
              subject={about}
              run={(_, api) => api('DELETE /api/admin/subscribers/:id/notice-consent', { params: { id } })}
              success="Consent withdrawn"
              failure="Failed to withdraw the consent"
            />
          )}
        </>
      )}
    </QueryState>
  );
}

export function OwnersNotice({ owners }: { owners: LotPerson[] }) {
  if (owners.length === 0) return null;
  return (
    <Section title="How They Get Notice">
      <ul className="list-rows">
        {owners.map(
          ({ id, tieId, name, email }) =>
            id && (
              <li key={tieId}>
                <OwnerNotice owner={{ id, name, email }} />
              </li>
            ),
        )}
      </ul>
    </Section>
  );
}
