import { createApp, listen } from '@cairn/runtime';
import { expect, onTestFinished, test } from 'vitest';

/** Answers what a route of the app saw, and whether Express had to change a prototype on the way. */
async function ask(app) {
  let bornWith;
  app.get('/', (request, response) =>
    response.json({
      ip: request.ip,
      isSwapped: [request, response].some((each, index) => Object.getPrototypeOf(each) !== bornWith[index]),
    }),
  );
  function handler(...call) {
    bornWith = call.map(Object.getPrototypeOf);
    app(...call);
  }
  const { port, close } = await listen(handler, '127.0.0.1', 0);
  onTestFinished(() => close({ drainMs: 0 }));
  return (await fetch(`http://127.0.0.1:${port}`, { headers: { 'X-Forwarded-For': '198.51.100.1' } })).json();
}

test('requests are born with Express’s prototypes, and each app keeps its own settings', async () => {
  const [behindProxy, plain] = [createApp().set('trust proxy', 1), createApp()];
  expect(await ask(behindProxy)).toEqual({ ip: '198.51.100.1', isSwapped: false });
  expect(await ask(plain)).toEqual({ ip: '127.0.0.1', isSwapped: false });
});
