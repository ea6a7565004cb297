import { listQuestions, type KnownProblem, type MyLot, type OfferedKind } from '@cairn/contracts';
import { QueryState, SelectField, TextArea, TextField, useApiQuery, useIsOwner } from '@cairn/ui';
import type { ReactNode } from 'react';
import { myLotQuery } from '../../people/owners/owners.queries';
import { RequestForm, type FieldOf } from './RequestForm';

type WithOwner = (owner?: MyLot) => ReactNode;

function Owner({ children }: { children: WithOwner }) {
  return (
    <QueryState query={useApiQuery(myLotQuery)} failure="Failed to fetch your lot">
      {children}
    </QueryState>
  );
}

function Asker({ children }: { children: WithOwner }) {
  return useIsOwner() ? <Owner>{children}</Owner> : children();
}

function AskerFields({ field, owner }: { field: FieldOf; owner?: MyLot }) {
  const person = owner?.people[0];
  return (
    <>
      <TextField {...field('name', person?.name)} label="Your name" autoComplete="name" />
      <TextField
        {...field('email', person?.email)}
        label="Your email"
        hint="We send you a private link, where you can follow it."
        type="email"
        autoComplete="email"
      />
    </>
  );
}

function LotField({ field, lots }: { field: FieldOf; lots: MyLot['lots'] }) {
  const options = lots.map(({ id, number, address }): [string, string] => [
    id,
    [`Lot ${number}`, address?.split('\n')[0]].filter(Boolean).join(', '),
  ]);
  return (
    <SelectField
      {...field('lotId', lots[0]?.id)}
      label="Your lot"
      options={[...options, ['', 'This is not about my lot']]}
    />
  );
}

export function NewRequestForm({ kind }: { kind: OfferedKind }) {
  const readers = 'Only the board and those who handle this kind of request can read it.';
  return (
    <Asker>
      {(owner) => (
        <RequestForm
          draftName={`request:${kind.id}`}
          submitLabel="Send Request"
          takesFiles
          note={
            kind.purpose === 'decision'
              ? `${readers} The decision stays with the lot, for later owners too.`
              : readers
          }
        >
          {(field) => (
            <>
              <TextArea {...field('text')} label="Describe it" rows={5} />
              {listQuestions(kind).map((question, index) => (
                <div key={index}>
                  <input type="hidden" name={`question${index}`} value={question} />
                  <TextField {...field(`answer${index}`)} label={question} maxLength={2000} isOptional />
                </div>
              ))}
              {owner && <LotField field={field} lots={owner.lots} />}
              <TextField
                {...field('location')}
                label={kind.purpose === 'general' ? 'Where is it?' : 'Address of the property'}
                hint={kind.purpose === 'general' ? 'A street address, a lot or a landmark.' : undefined}
                isOptional
              />
              <AskerFields field={field} owner={owner} />
              <TextField
                {...field('phone', owner?.people[0]?.phone)}
                label="Your phone"
                type="tel"
                autoComplete="tel"
                isOptional
              />
            </>
          )}
        </RequestForm>
      )}
    </Asker>
  );
}

export function MeTooForm({ problem }: { problem: KnownProblem }) {
  return (
    <Asker>
      {(owner) => (
        <RequestForm
          draftName={`problem:${problem.id}`}
          submitLabel="Tell Me When It Is Fixed"
          note="Your name is never shown to other residents."
        >
          {(field) => <AskerFields field={field} owner={owner} />}
        </RequestForm>
      )}
    </Asker>
  );
}
