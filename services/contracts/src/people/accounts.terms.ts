import type { Access } from '../base/viewer';

export const userRoles = {
  'board-member': 'Board Member',
  president: 'President',
  treasurer: 'Treasurer',
  secretary: 'Secretary',
  volunteer: 'Volunteer',
} as const;
export type UserRole = keyof typeof userRoles;

export const accessNames: Record<Access, string> = {
  admin: 'Administrator',
  board: 'Board',
  editor: 'Editor',
  alerts: 'Alerts only',
  door: 'Door only',
  requests: 'Requests only',
};

/** Each follows the word "can". */
export const accessAbilities: Record<Access, string> = {
  admin: 'do everything, including accounts, backups and email setup',
  board: 'do everything except accounts, backups and email setup',
  editor:
    'edit public news, alerts, events, projects, pages and links, but see no residents or private records',
  alerts: 'post, update and clear alerts, report conditions, and nothing else',
  door: 'see owners’ names and lots while a meeting’s vote is open, check them in, and nothing else',
  requests: 'read and answer the kinds of request that the board gives them, and nothing else',
};

export const RESET_LINK_HOURS = 6;
export const INVITATION_DAYS = 7;

export const PASSWORD_ADVICE = 'At least 12 characters. A few words that you will remember make a good one.';

export const fullName = ({ firstName, lastName }: { firstName: string; lastName: string }) =>
  `${firstName} ${lastName}`;

/** What history calls accounts and their set-up. Content's kinds name themselves. */
export const accountKinds: Partial<Record<string, [one: string, many: string]>> = {
  user: ['Account', 'Accounts'],
  invitation: ['Invitation', 'Invitations'],
  'mail-settings': ['Email setup', 'Email setup'],
  'text-settings': ['Text message setup', 'Text message setup'],
  'bounce-mailbox': ['Mailbox for returned email', 'Mailbox for returned email'],
  'offsite-settings': ['Off-site backup setup', 'Off-site backup setup'],
  'sign-in-policy': ['Two-step sign-in rule', 'Two-step sign-in rule'],
};
