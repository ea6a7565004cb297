import { testText, twilioDetails, type TextSettings } from '@cairn/contracts';
import { TextField } from '@cairn/ui';
import { Form, useForm } from '@cairn/ui/editing';
import { useState } from 'react';
import { MailingProgress } from '../mailings/MailingProgress';

export function TwilioForm({ account }: Pick<TextSettings, 'account'>) {
  const form = useForm({
    name: 'text-settings',
    stored: { accountSid: account?.accountSid ?? '', authToken: '', from: account?.from ?? '' },
    schema: twilioDetails,
    run: (body, api) => api('PUT /api/admin/text-settings', { body }),
    success: 'The details are saved. Now send a test',
    failure: 'Failed to save the details',
  });

  return (
    <section className="card">
      <h2>{account ? 'Change the details' : 'Your Twilio account'}</h2>
      <p>
        At twilio.com, buy a number that can text and call, and register it for texting. That can take weeks,
        so start before winter. These three are then on Twilio’s first page.
      </p>
      <Form form={form} submitLabel="Save Details">
        <TextField {...form.field('accountSid')} label="Account SID" autoComplete="off" />
        <TextField
          {...form.field('authToken')}
          label="Auth Token"
          hint="It is stored encrypted, and never shown again."
          type="password"
          autoComplete="new-password"
        />
        <TextField {...form.field('from')} label="Twilio phone number" type="tel" autoComplete="off" />
      </Form>
    </section>
  );
}

export function TestTextForm() {
  const [recordId, setRecordId] = useState<string>();
  const form = useForm({
    name: 'test-text',
    stored: { phone: '' },
    schema: testText,
    run: async (body, api) =>
      setRecordId((await api('POST /api/admin/text-settings/test', { body })).recordId),
    failure: 'Failed to send the test',
  });

  return (
    <section className="card">
      <h2>Send a test</h2>
      <Form form={form} submitLabel="Text Me a Test">
        <TextField {...form.field('phone')} label="Your own cell phone" type="tel" autoComplete="tel" />
      </Form>
      {recordId && <MailingProgress kind="test-text" recordId={recordId} />}
    </section>
  );
}

export function StopNumberForm() {
  const [outcome, setOutcome] = useState<string>();
  const form = useForm({
    name: 'stop-number',
    stored: { phone: '' },
    schema: testText,
    async run(body, api) {
      const { wasOn } = await api('POST /api/admin/text-settings/stop', { body });
      setOutcome(`${body.phone} ${wasOn ? 'gets no more alerts' : 'was not getting alerts'}.`);
    },
    failure: 'Failed to stop the alerts',
  });

  return (
    <section className="card">
      <h2>Stop alerts to a number</h2>
      <Form form={form} submitLabel="Stop Its Alerts">
        <TextField {...form.field('phone')} label="Number to stop" type="tel" autoComplete="off" />
      </Form>
      <p role="status">{outcome}</p>
    </section>
  );
}
