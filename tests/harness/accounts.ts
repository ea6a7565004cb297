import { createClient } from './client';
import { created } from './factories';

export const ida = {
  firstName: 'Ida',
  lastName: 'Fern',
  email: 'ida@example.org',
  password: 'moss on the north side',
};

export const isSignedIn = async (client) => (await client.get('/api/user')).status === 200;

/** A new device, on which this person has tried to sign in. */
export async function signInDevice({ url }, { email, password }) {
  const device = createClient(url);
  await device.post('/api/login', { email, password });
  return device;
}

export const canSignIn = async (site, person) => isSignedIn(await signInDevice(site, person));

const made = ({ board }, path, fields) => created(board.post(path, { ...ida, ...fields }));

export const addUser = (site, fields = {}) => made(site, '/api/admin/users', fields);
export const addInvitation = (site, fields = {}) => made(site, '/api/admin/invitations', fields);

let accountCount = 0;

/** A client that is signed in to a new account with this access. Its `account` has the password too. */
export async function signInWith(site, access, fields = {}) {
  const person = { ...ida, email: `${access}${(accountCount += 1)}@example.org`, access, ...fields };
  const account = { ...(await addUser(site, person)), password: person.password };
  return Object.assign(await signInDevice(site, account), { account });
}

/** The password link in a mail, or in what a command printed. */
export const linkIn = ({ text }) => /\S+\/choose-password\?token=\w+/.exec(text)[0];
export const getToken = (link) => new URL(link).searchParams.get('token');

export const useLink = (client, link, password = 'a brand new password') =>
  client.post('/api/password-links/use', { token: getToken(link), password });

/** Every row of these schemas, as one text to search. */
export async function everythingIn({ database }, schemas) {
  const tables = await database('pg_tables').whereIn('schemaname', schemas);
  const rows = tables.map(({ schemaname, tablename }) => database(`${schemaname}.${tablename}`));
  return JSON.stringify(await Promise.all(rows));
}
