import { ApiError, badInput, isApiError, type OffsiteStatus } from '@cairn/contracts';
import { ArrowLink, Button, PageHeading, QueryState, TextField } from '@cairn/ui';
import { Form, useAskBeforeLeaving, useForm } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useBlocker, useNavigate } from 'react-router-dom';
import { z } from 'zod';
import './backups.css';
import { offsiteQuery } from './backups.queries';
import { BucketForm, type NewSheet } from './BucketForm';
import { RecoverySheet, toGroups } from './RecoverySheet';

const OTHER_SHEET =
  'Someone else has just made a recovery sheet, and theirs is in use. Destroy this one, or go back and start again.';

const LEAVE = 'This recovery sheet is not in use yet. If you leave now, its key opens nothing. Leave anyway?';

function PrintAndConfirm({ sheet, saved }: { sheet: NewSheet } & Pick<OffsiteStatus, 'saved'>) {
  const navigate = useNavigate();
  const [updatedAt] = useState(saved?.updatedAt);
  const isConfirmed = useRef(false);
  const { recoveryKey, ...details } = sheet;
  const form = useForm({
    name: 'offsite-confirm',
    // Named so that no draft keeps it.
    stored: { passwordEnding: '' },
    schema: z.undefined(),
    toInput({ passwordEnding }) {
      if (passwordEnding.trim().toUpperCase() !== toGroups(recoveryKey).pop())
        throw badInput({ passwordEnding: 'That is not how the recovery key ends. Check the printed sheet' });
    },
    run: (_, api) =>
      api('PUT /api/admin/offsite-backups', { body: { ...details, updatedAt } }).catch((error: unknown) => {
        throw isApiError(error, 409) ? new ApiError(409, OTHER_SHEET) : error;
      }),
    onDone() {
      isConfirmed.current = true;
      void navigate('/admin/backups', { replace: true });
    },
    success: { title: 'Off-site backups are on', description: 'Put the recovery sheet somewhere safe.' },
    failure: 'Off-site backups are not set up',
  });

  // A sheet that is printed and never confirmed opens nothing.
  useBlocker(
    ({ currentLocation: from, nextLocation: to }) =>
      !isConfirmed.current && to.pathname !== from.pathname && !confirm(LEAVE),
  );
  useAskBeforeLeaving();
  useEffect(() => {
    scrollTo(0, 0);
    document.querySelector('main')?.focus({ preventScroll: true });
  }, []);

  return (
    <>
      <p className="notice bucket-works on-screen">
        <b>The bucket works.</b> Print two copies of this sheet now, to keep in two places, then finish below.
        The site does not keep the recovery key.
      </p>
      <div className="row on-screen">
        <Button icon="print" onClick={() => print()}>
          Print the Sheet
        </Button>
      </div>
      <RecoverySheet sheet={sheet} />
      <Form form={form} submitLabel="Turn On Off-Site Backups">
        <TextField
          {...form.field('passwordEnding')}
          label="Last six characters of the recovery key"
          hint="Read them from the paper, to be sure that it printed. The sheet is not in use until you do."
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
        />
      </Form>
    </>
  );
}

export function OffsiteSetupPage() {
  const [sheet, setSheet] = useState<NewSheet>();
  return (
    <>
      <ArrowLink to="/admin/backups" isBack>
        Back to Backups
      </ArrowLink>
      <div className="on-screen">
        <PageHeading
          title="Off-Site Backups"
          subtitle={
            sheet ? 'Step 2 of 2: print the recovery sheet.' : 'Step 1 of 2: say where the copies go.'
          }
        />
      </div>
      <QueryState query={useQuery(offsiteQuery)} failure="Failed to fetch the off-site backups">
        {({ saved }) => (
          <div className="stack offsite-setup">
            {sheet ? (
              <PrintAndConfirm sheet={sheet} saved={saved} />
            ) : (
              <BucketForm saved={saved} onTested={setSheet} />
            )}
          </div>
        )}
      </QueryState>
    </>
  );
}
