import { eventTypes } from '@cairn/contracts';
import { Button, Section, SelectField, toast, useHydrated, useSettings } from '@cairn/ui';
import { useState } from 'react';
import { FileLink } from './FileLink';

async function copy(address: string) {
  try {
    await navigator.clipboard.writeText(address);
    toast({ title: 'Address copied' });
  } catch {
    toast({ title: 'The address could not be copied', description: 'Select it and copy it by hand.' });
  }
}

function Instructions({ address }: { address: string }) {
  return (
    <div>
      <details>
        <summary>Apple Calendar</summary>
        <p>
          On an iPhone, iPad or Mac, <a href={address.replace(/^https?/, 'webcal')}>open it in Calendar</a>{' '}
          and choose <b>Subscribe</b>.
        </p>
      </details>
      <details>
        <summary>Google Calendar</summary>
        <p>
          On a computer, open Google Calendar. Beside <b>Other calendars</b> choose <b>+</b>, then{' '}
          <b>From URL</b>, and paste the address. Changes can take a day to show.
        </p>
      </details>
      <details>
        <summary>Outlook</summary>
        <p>
          In Outlook’s calendar choose <b>Add calendar</b>, then <b>Subscribe from web</b>, and paste the
          address.
        </p>
      </details>
    </div>
  );
}

export function Subscribe() {
  const { siteUrl } = useSettings();
  const isHydrated = useHydrated();
  const [type, setType] = useState('');
  const address = new URL(type ? `/calendar.ics?type=${type}` : '/calendar.ics', siteUrl).href;

  return (
    <div className="card subscribe">
      <Section
        title="Subscribe"
        subtitle="Give your own calendar this address, and it keeps itself up to date."
      >
        {isHydrated ? (
          <SelectField
            name="type"
            label="Events to include"
            options={{ '': 'All events', ...eventTypes }}
            value={type}
            onChange={({ target }) => setType(target.value)}
          />
        ) : (
          <p>
            For one kind of event, end it with <code>?type=</code> and one of these:{' '}
            {Object.keys(eventTypes).join(', ')}.
          </p>
        )}
        <p className="row">
          <code className="feed-address">{address}</code>
          {isHydrated && (
            <Button look="outline" onClick={() => void copy(address)}>
              Copy Address
            </Button>
          )}
        </p>
        <Instructions address={address} />
        <div className="heading">
          <span className="muted">Or take a copy of the calendar as it is today.</span>
          <FileLink to="/calendar.ics" look="outline">
            Export All Events
          </FileLink>
        </div>
      </Section>
    </div>
  );
}
