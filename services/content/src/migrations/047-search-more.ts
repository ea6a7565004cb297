import { indexed } from './indexed';

export const searchMore = [
  indexed({
    table: 'votes',
    kind: 'vote',
    title: `'Vote: ' || title`,
    text: `concat_ws(' · ', description, (
      select string_agg(words #>> '{}', ' · ') from jsonb_array_elements(questions) question,
        unnest(array['$.text', '$.candidates[*].name', '$.candidates[*].statement']::jsonpath[]) path,
        jsonb_path_query(question, path) words
    ))`,
    extra: `'ballot proxy quorum result'`,
    date: '"closesAt"',
    boost: `case state when 'cancelled' then 0.5 else 1 end`,
  }),
  indexed({
    table: 'request_kinds',
    kind: 'request-kind',
    title: `'Request: ' || name`,
    text: `coalesce(description, '')`,
    extra: `'report ask apply application form' || case purpose when 'resale' then ' buyer packet' else '' end`,
    boost: '0.8',
  }),
  indexed({
    table: 'conditions',
    kind: 'condition',
    title: `'Conditions: ' || name`,
    text: `coalesce(value, '')`,
    extra: `'status level now today current'`,
  }),
  indexed({
    table: 'settings',
    kind: 'phone-alerts',
    title: `'Get alerts on your phone'`,
    text: `'Have your phone tell you of an emergency, or stop that.'`,
    extra: `'sign up text message SMS call cell push notifications'`,
  }),
  indexed({
    table: 'settings',
    kind: 'my-lot',
    title: `'My Lot'`,
    text: `'Owners sign in to see their balance, correct their details, and choose paper or email for notices.'`,
    extra: `'login log password account owe pay online change update mailing address phone'`,
  }),
  indexed({
    table: 'settings',
    kind: 'directory',
    title: `'Owners’ directory'`,
    text: `'Phone numbers and email addresses that neighbors share with other owners.'`,
  }),
  indexed({
    table: 'settings',
    kind: 'vote-code',
    title: `'Vote online'`,
    text: `'Type the code from your paper ballot, to vote or to give a proxy.'`,
  }),
].join('\n');
