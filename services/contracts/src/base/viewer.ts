/** Which records a viewer may read. Each store's visibility query takes it. */
export type Audience = 'public' | 'owners' | 'board';

/** What a viewer may do. Each route that is not public or internal names one as its `access`. */
export const permissions = [
  'own-account',
  'alerts',
  'content',
  'residents',
  'records',
  'door',
  'requests',
  'settings',
  'accounts',
  'operations',
  'backups',
] as const;
export type Permission = (typeof permissions)[number];

/** Set by the gateway. With neither field, the viewer is an anonymous visitor. */
export interface Viewer {
  audience?: Audience;
  permissions?: readonly Permission[];
}

export const administrator = { audience: 'board', permissions } as const satisfies Viewer;

/** What each kind of account may see and do. A new permission is the administrators' alone until it is listed. */
export const accessViewers = {
  admin: administrator,
  board: {
    audience: 'board',
    permissions: [
      'own-account',
      'alerts',
      'content',
      'residents',
      'records',
      'door',
      'requests',
      'settings',
      'operations',
    ],
  },
  editor: { audience: 'public', permissions: ['own-account', 'alerts', 'content'] },
  alerts: { audience: 'public', permissions: ['own-account', 'alerts'] },
  door: { audience: 'public', permissions: ['own-account', 'door'] },
  requests: { audience: 'public', permissions: ['own-account', 'requests'] },
} as const satisfies Record<string, Required<Viewer>>;
export type Access = keyof typeof accessViewers;

/** An account that lacks the second step which the site requires can do nothing but look after itself. */
export const toViewer = (account: { access: Access; needsSecondStep?: boolean }): Required<Viewer> =>
  account.needsSecondStep
    ? { audience: 'public', permissions: ['own-account'] }
    : accessViewers[account.access];

/** Takes a viewer or an account. */
export const can = (viewer: Pick<Viewer, 'permissions'> | null, permission: Permission) =>
  viewer?.permissions?.includes(permission) ?? false;
