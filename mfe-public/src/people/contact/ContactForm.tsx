import { isApiError } from '@cairn/contracts';
import { api, Button, ErrorSummary, SelectField, TextArea, TextField, toast, useFormAction } from '@cairn/ui';
import { useMutation } from '@tanstack/react-query';
import type { SyntheticEvent } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Honeypot } from '../../core/forms/Honeypot';
import { readFormValues, useDraft, type Typing } from '../../core/forms/useDraft';
import type { Profile } from '../members/members.queries';
import { sendMessage } from './send-message';

interface ContactFormProps {
  /** Empty for the board as a whole. */
  memberId: string;
  /** Given these, the writer may choose someone else. */
  choices?: Profile[];
  onSent: (memberId?: string) => void;
}

/** With no JavaScript it posts to the contact page's action. With some, it stays where it is. */
export function ContactForm({ memberId, choices = [], onSent }: ContactFormProps) {
  const posted = useFormAction();
  const asked = useSearchParams()[0].get('subject') ?? undefined;
  const { form, notice, keep, discard } = useDraft(`message:${memberId}`);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (typing: Typing) => sendMessage(api, typing),
    onSuccess(recipientId) {
      discard();
      onSent(recipientId);
    },
    onError(failure) {
      if (isApiError(failure, 400)) return;
      toast({ title: 'Failed to send message', description: failure.message, variant: 'destructive' });
    },
  });

  function submit(event: SyntheticEvent<HTMLFormElement>) {
    event.preventDefault();
    if (!isPending) mutate(readFormValues(event.currentTarget));
  }

  const problem = isApiError(error) ? error : isPending ? undefined : posted.problem;
  const field = (name: string) => ({ ...posted.field(name), error: problem?.fields?.[name] });
  const [recipient, subject] = [field('memberId'), field('subject')];

  return (
    <form method="post" className="stack" noValidate ref={form} onChange={keep} onSubmit={submit}>
      <ErrorSummary problem={problem} />
      {notice}
      {choices.length > 0 && (
        <SelectField
          {...recipient}
          defaultValue={recipient.defaultValue ?? memberId}
          label="To"
          options={[
            ['', 'The board'],
            ...choices.map(({ id, name, position }): [string, string] => [id, `${name}, ${position}`]),
          ]}
        />
      )}
      <TextField {...field('senderName')} label="Your name" autoComplete="name" />
      <TextField
        {...field('senderEmail')}
        label="Your email"
        hint="The answer will go to this address."
        type="email"
        autoComplete="email"
      />
      <TextField {...subject} defaultValue={subject.defaultValue ?? asked} label="Subject" />
      <TextArea {...field('message')} label="Message" rows={6} />
      {choices.length === 0 && <input type="hidden" name="memberId" value={memberId} />}
      <Honeypot />
      <p className="muted">
        Your message is kept on this site, where everyone on the board can read it. It is never shown to the
        public.
      </p>
      <Button type="submit" icon="mail" isBusy={isPending}>
        Send Message
      </Button>
    </form>
  );
}
