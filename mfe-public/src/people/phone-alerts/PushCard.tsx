import { formatList } from '@cairn/contracts';
import { Button, ErrorSummary, Icon, useSettings } from '@cairn/ui';
import { useEffect, useState, type SyntheticEvent } from 'react';
import { boxName } from '../subscribers/subscription-forms';
import { PlaceTicks } from './PlaceTicks';
import { readPushState, turnPushOff, turnPushOn, type PushState } from './push-subscription';

const OBSTACLES = {
  unsupported: (
    <p className="notice">
      This browser cannot show alerts. An iPhone needs iOS 16.4 or later. On another phone, try Chrome or
      Firefox.
    </p>
  ),
  blocked: (
    <p className="notice">
      This phone is set to block alerts from this site. Allow notifications for it in the phone’s or the
      browser’s settings, then open this page again.
    </p>
  ),
  'needs-home-screen': (
    <div className="notice stack">
      <p>
        <b>On an iPhone, first add this site to your Home Screen.</b>
      </p>
      <p>
        1. In Safari, tap <b>Share</b>, the square with an arrow, then <b>Add to Home Screen</b>.
      </p>
      <p>2. Open the site from its new icon.</p>
      <p>
        3. Choose <b>Get Updates</b> in the menu, then <b>Alert This Phone</b>.
      </p>
      <p>It needs iOS 16.4 or later.</p>
    </div>
  ),
};

export function PushCard({ pushKey }: { pushKey: string }) {
  const places = useSettings().neighbourhoods;
  const [state, setState] = useState<PushState>();
  const [problem, setProblem] = useState<{ message: string }>();
  const [isBusy, setIsBusy] = useState(false);
  // With no signal, it is offered as off. Turning it on again does no harm.
  useEffect(() => void readPushState().then(setState, () => setState({ is: 'off', neighbourhoods: [] })), []);

  function change(work: Promise<PushState>) {
    setProblem(undefined);
    setIsBusy(true);
    void work.then(setState, ({ message }: Error) => setProblem({ message })).finally(() => setIsBusy(false));
  }

  function submit(event: SyntheticEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    change(
      turnPushOn(
        pushKey,
        places.filter((name) => form.has(boxName('places', name))),
      ),
    );
  }

  return (
    <section className="card">
      <h2>On this phone</h2>
      <p>A notification, even when the site is closed. It is free, and needs no email or account.</p>
      <noscript>This needs JavaScript, which is turned off in this browser.</noscript>
      {state &&
        ('neighbourhoods' in state ? (
          <form className="stack" onSubmit={submit}>
            <ErrorSummary problem={problem} />
            <p role="status">
              {state.is === 'on' ? (
                <b>
                  <Icon name="check" />{' '}
                  {`This phone gets alerts for ${formatList(state.neighbourhoods) || 'the whole community'}.`}
                </b>
              ) : (
                'Alerts are off on this phone.'
              )}
            </p>
            <PlaceTicks name="places" chosen={state.neighbourhoods} />
            <div className="row">
              {(state.is === 'off' || places.length > 0) && (
                <Button type="submit" isBusy={isBusy}>
                  {state.is === 'on' ? 'Save Neighborhoods' : 'Alert This Phone'}
                </Button>
              )}
              {state.is === 'on' && (
                <Button look="outline" onClick={() => change(turnPushOff())}>
                  Turn Alerts Off
                </Button>
              )}
            </div>
          </form>
        ) : (
          OBSTACLES[state.is]
        ))}
    </section>
  );
}
