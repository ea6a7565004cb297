import { TOTP } from 'otpauth';
import { createClient } from './client';
import { created } from './factories';

/** What the app shows now, or that many steps from now. The site takes one step ahead, and each step only once. */
export const showCode = (key, steps = 0) =>
  new TOTP({ secret: key }).generate({ timestamp: Date.now() + steps * 30_000 });

/** Gives a signed-in client's account an authenticator app, and spends the present code. */
export async function addAuthenticator(client, currentPassword = client.account.password) {
  const setup = await client.post('/api/user/second-step/setups', {
    currentPassword,
    method: 'authenticator',
  });
  const { token, authenticator } = setup.body;
  const code = showCode(authenticator.key);
  const { recoveryCodes } = await created(client.post('/api/user/second-step/methods', { token, code }));
  return { key: authenticator.key, spentCode: code, recoveryCodes };
}

/** A new device that has given the password. `give` answers the second step. */
export async function beginSignIn({ url }, { email, password }) {
  const device = createClient(url);
  const { secondStepToken: token } = (await device.post('/api/login', { email, password })).body;
  return Object.assign(device, {
    token,
    give: (code) => device.post('/api/login/second-step', { token, code }),
  });
}

/** A row for the board's list of methods to show. It is asked for at no sign-in. */
export async function addOldPasskey({ board, database }, { name = 'Old phone' }) {
  const { id: userId } = (await board.get('/api/user')).body;
  const row = { userId, name, kind: 'passkey', credential: { rpID: 'old.example.org' } };
  return (await database('identity.second_step_methods').insert(row, 'id'))[0];
}
