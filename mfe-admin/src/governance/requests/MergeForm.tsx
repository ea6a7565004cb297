import { badInput, formatList, shorten, type ListedRequest, type RequestDetails } from '@cairn/contracts';
import { api, FieldError, QueryState, TextField } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { z } from 'zod';
import { namesInField, TicksField } from '../../core/frame/TicksField';
import { useDebounced } from '../../core/frame/useDebounced';
import type { KindsAndHandlers } from '../request-kinds/request-kinds.queries';
import { listEligible } from './describe';
import { requestsQuery } from './requests.queries';

const describe = ({ number, kindName, name, location, text }: ListedRequest) =>
  `${number}, from ${[name, location && shorten(location, 40)].filter(Boolean).join(', ')} (${kindName}): ${shorten(text, 80)}`;

export function MergeForm({
  request: { id, kind },
  setup,
}: {
  request: RequestDetails;
  setup: KindsAndHandlers;
}) {
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim()) || undefined;
  const query = useQuery({
    ...requestsQuery({ state: 'open', limit: 50, search, kind: search ? undefined : kind }),
    select: ({ items }) => items.filter((other) => other.id !== id && !other.mergedIntoId && !other.closedAt),
    placeholderData: keepPreviousData,
  });
  const form = useDialogForm({
    name: `request-merge:${id}`,
    stored: { duplicateId: '' },
    schema: z.array(z.string()),
    toInput({ duplicateId }) {
      // A choice that a later search has hidden does not count.
      const ids = namesInField(duplicateId).filter((chosen) =>
        query.data?.some((other) => other.id === chosen),
      );
      if (ids.length === 0) throw badInput({ duplicateId: 'Choose the duplicates' });
      return ids;
    },
    async run(ids) {
      for (const duplicateId of ids)
        // eslint-disable-next-line no-restricted-syntax -- Merging twice changes nothing, so a second try needs no key.
        await api('POST /api/admin/requests/:id/merge', { params: { id }, body: { duplicateId } });
    },
    success: 'Merged successfully',
    failure: 'Failed to merge',
  });
  const field = form.field('duplicateId');
  const outsiders = listEligible(setup, kind).flatMap(({ name, isBoard }) => (isBoard ? [] : name));

  return (
    <FormDialog
      form={form}
      title="Merge Requests"
      description="Each person keeps their own number and link, and sees only their own words. You can take a request back out."
      submitLabel="Merge Requests"
    >
      <TextField
        type="search"
        name="duplicateSearch"
        label="Search every kind"
        maxLength={200}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <QueryState query={query} failure="Failed to search">
        {(others) =>
          others.length > 0 ? (
            <div className="radios-stacked">
              <TicksField
                {...field}
                label="Reports of the same thing"
                options={others.map((other) => [other.id, describe(other)])}
              />
            </div>
          ) : (
            <>
              <p className="muted">No other open request matches.</p>
              {field.error && <FieldError>{field.error}</FieldError>}
            </>
          )
        }
      </QueryState>
      {outsiders.length > 0 && (
        <p className="notice">{`Besides the board, ${formatList(outsiders)} can then read them all.`}</p>
      )}
    </FormDialog>
  );
}
