import {
  isDecision,
  newReply,
  requestStatuses,
  badInput,
  isApiError,
  type RequestDetails,
} from '@cairn/contracts';
import { SelectField, TextArea, useCan } from '@cairn/ui';
import { Form, useForm } from '@cairn/ui/editing';
import { AttachmentsField, useAttachments } from '@cairn/ui/requests';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';

const [EVERYONE, BOARD, HANDLERS] = ['everyone', 'board', 'handlers'];
type Option = [value: string, label: string];

/** Merged requests have no default, so that words which were begun for one person never go to twenty. */
function listReaders(request: RequestDetails, isBoard: boolean, hasOtherHandlers: boolean) {
  const askers = [request, ...request.merged];
  const isMerged = askers.length > 1;
  const options: (Option | false)[] = [
    ['', isMerged ? 'Choose who gets it' : request.name],
    isMerged && [EVERYONE, `Everyone who reported it (${askers.length} people)`],
    isBoard && [BOARD, 'A note for the board only'],
    hasOtherHandlers && [HANDLERS, 'A note for the board and this kind’s handlers'],
    ...askers.map(({ id, name }): Option | false => isMerged && [id, `Only ${name}`]),
  ];
  return options.filter((option) => option !== false);
}

export function ReplyForm({
  request,
  hasOtherHandlers,
  needsDecision,
}: {
  request: RequestDetails;
  hasOtherHandlers: boolean;
  needsDecision: boolean;
}) {
  const { id, status, merged, decision, updatedAt } = request;
  // After a note, the next words must not go to the resident unless someone says so.
  const [usualTo, setUsualTo] = useState('');
  const queries = useQueryClient();
  const attachments = useAttachments();
  const form = useForm({
    name: `request-reply:${id}`,
    stored: { to: usualTo, text: '', status: '' },
    schema: newReply,
    toInput: ({ to, ...values }) => {
      if (!to && merged.length > 0) throw badInput({ to: 'Choose who gets it' });
      const internal = to === BOARD || to === HANDLERS;
      return {
        ...values,
        internal,
        forHandlers: to === HANDLERS,
        onlyTo: internal || to === EVERYONE ? null : to || id,
      };
    },
    async run(body, api) {
      const files = await attachments.upload();
      return api('POST /api/admin/requests/:id/replies', {
        params: { id },
        body: { ...body, files, updatedAt },
      }).catch(async (error: unknown) => {
        if (isApiError(error, 404))
          throw badInput({
            text: 'This request has been given to someone else, or deleted. Copy what you need',
          });
        if (!isApiError(error, 409) || !error.fields) throw error;
        await queries.invalidateQueries();
        throw badInput({
          text: 'Something has changed since you began. Read the request again, then send this',
        });
      });
    },
    onDone() {
      attachments.remove(...attachments.files);
      setUsualTo(isNote ? values.to : '');
    },
    success: 'It is saved with the request',
    failure: 'Failed to send it',
  });
  const { field, values } = form;
  const isNote = values.to === BOARD || values.to === HANDLERS;
  const statuses = Object.entries(requestStatuses).filter(([name]) => name !== status && !isDecision(name));
  const isClosing = values.status === 'closed';
  const othersHear = isClosing && merged.length > 0 && !['', EVERYONE].includes(values.to);

  return (
    <div className="card" id="reply">
      <Form
        form={form}
        submitLabel={`${isNote ? 'Save Note' : 'Send Reply'}${isClosing ? ' and Close' : ''}`}
      >
        <div className="field-pair">
          <SelectField
            {...field('to')}
            label="To"
            options={listReaders(request, useCan('residents'), hasOtherHandlers)}
          />
          <SelectField
            {...field('status')}
            label="Status"
            options={[['', `Leave it as ${requestStatuses[status]}`], ...statuses]}
          />
        </div>
        <TextArea
          {...field('text')}
          label={isNote ? 'Note' : 'Reply'}
          hint={isNote ? 'No resident sees a note, and it is not mailed.' : undefined}
          rows={5}
        />
        {isClosing && needsDecision && (
          <p className="notice">
            This closes it with no decision, as when it is withdrawn. To approve or deny it, choose Decide.
          </p>
        )}
        {decision && values.status && (
          <p className="notice">The decision stays in force. To withdraw it, choose Withdraw Decision.</p>
        )}
        <AttachmentsField attachments={attachments} error={form.problem?.fields?.files} isHandler />
        {othersHear && (
          <p className="notice">
            Everyone who reported it is told that it is closed. Only those under To get these words.
          </p>
        )}
      </Form>
    </div>
  );
}
