import { nullOnStatus, type Preferences } from '@cairn/contracts';
import { apiQuery, formAction } from '@cairn/ui';
import { redirect } from 'react-router-dom';

type Typing = Record<string, string>;

/** A form holds one value for each name, so each box is named for its list and its value. */
export const boxName = (list: string, value: string) => `${list}:${value}`;

const ticked = (typing: Typing, list: string) =>
  Object.keys(typing).flatMap((name) =>
    name.startsWith(boxName(list, '')) ? name.slice(list.length + 1) : [],
  );

/** The server checks the values. */
export const parsePreferences = (typing: Typing) =>
  ({
    neighbourhoods: ticked(typing, 'neighbourhoods'),
    topics: ticked(typing, 'topics'),
    frequency: typing.frequency,
  }) as Preferences;

export const getToken = (search: URLSearchParams) => search.get('token') ?? '';

export const subscriptionQuery = (token: string) =>
  apiQuery(['subscription', token], (api) =>
    api('POST /api/subscriptions/check', { body: { token } })
      .catch(nullOnStatus(404))
      .catch(nullOnStatus(400)),
  );

export const subscribeAction = formAction(async (api, typing) => {
  const { email = '', website } = typing;
  await api('POST /api/subscriptions', { body: { email, website, ...parsePreferences(typing) } });
  return null;
});

/** The page then shows the current state. A mail program's one-click POST must not be redirected. */
export const linkAction = (step: 'confirm' | 'unsubscribe') =>
  formAction(async (api, _, search) => {
    await api(`POST /api/subscriptions/${step}`, { body: { token: getToken(search) } });
    return null;
  });

export const changeAction = formAction(async (api, typing, search) => {
  const token = getToken(search);
  await api('POST /api/subscriptions/change', { body: { token, ...parsePreferences(typing) } });
  return redirect(`/subscription/change?token=${encodeURIComponent(token)}&saved`);
});
