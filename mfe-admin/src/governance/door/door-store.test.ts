import { expect, test } from 'vitest';
import { applyChanges, createDoorStore } from './door-store';

// Node has no storage, so these also show the door at work on a phone that has turned it off.
const ada = { key: 'ada', name: 'Ada', isPresent: false };
const door = { meetingId: 'tonight', attendees: [ada], now: '2001-05-01T19:00:00.000Z' };

test('a change is stamped by the server’s clock, however wrong the phone’s is', () => {
  const store = createDoorStore('clock');
  store.mark({ door, receivedAt: Date.now() }, ada, true);
  const [first] = store.readChanges();
  expect(new Date(first.at).getUTCFullYear()).toBe(2001);

  // The phone's clock has been set back an hour since the list came.
  store.mark({ door, receivedAt: Date.now() + 3_600_000 }, ada, false);
  expect(store.readChanges()).toMatchObject([{ isPresent: false, at: first.at + 1 }]);
});

test('a tap made while the last one is on its way is sent too', async () => {
  const [store, sent] = [createDoorStore('race'), []];
  const saved = { door, receivedAt: Date.now() };
  store.mark(saved, ada, true);
  await store.sync(async (key, { body }) => {
    if (key.startsWith('GET')) return door;
    if (sent.push(body.changes[0].isPresent) === 1) store.mark(saved, ada, false);
  });
  expect([sent, store.readChanges()]).toEqual([[true, false], []]);
});

test('a change from before an adjournment does not show at the next meeting', () => {
  const changes = [{ ...ada, isPresent: true, meetingId: 'tonight' }];
  const isShown = (meetingId) => applyChanges({ ...door, meetingId }, changes)[0].isPresent;
  expect([isShown('tonight'), isShown('next month')]).toEqual([true, false]);
});
