import { routes } from '@cairn/contracts';
import { makeToken } from '@cairn/runtime';
import { expect } from 'vitest';
import { createClient } from './client';
import { addLot } from './lots';

export const newEmail = () => `${crypto.randomUUID()}@example.org`;

/** The token of a link as it would be mailed to this address. */
export async function issueOwnerToken({ database }, email) {
  const { token, tokenHash } = makeToken();
  await database('content.owner_links').insert({ purpose: 'link', email, tokenHash });
  return token;
}

/** A new device, on which whoever is at this address has tried to use a link. */
export async function useOwnerLink(site, email) {
  const device = createClient(site.url);
  await device.post('/api/owner-links/use', { token: await issueOwnerToken(site, email) });
  return device;
}

export const isOwner = async (client) => (await client.get('/api/my-lot')).status === 200;

/** A client that is signed in as the owner of a new lot. It has their `lot` and `person`. */
export async function addOwner(site, person = {}, fields = {}) {
  const { name = 'Ada Lund', email = newEmail() } = person;
  const lot = await addLot(site, { ...fields, people: [{ ...person, name, email }] });
  const device = await useOwnerLink(site, email);
  expect(await isOwner(device)).toBe(true);
  return Object.assign(device, { lot, person: lot.people[0] });
}

/** One owner for all who ask, who is in the directory. */
export const getOwner = (site) =>
  (site.owner ??= addOwner(site).then(async (owner) => {
    await owner.put(`/api/my-lot/people/${owner.person.id}`, {
      listing: { showsEmail: true, showsPhone: true },
    });
    return owner;
  }));

/** Someone who may call this route. */
export const clientFor = async (site, key) => (routes[key].access === 'owner' ? getOwner(site) : site.board);

export const ownerLinkIn = ({ text }) => /\S+\/owners\/sign-in\?token=\w+/.exec(text)[0];
