/** Which records a viewer may read. Each store's visibility query takes it. */
export type Audience = 'public' | 'owners' | 'board';

/** What a viewer may do. Each route that is not public or internal names one as its `access`. */
export const permissions = [
  'own-account',
  'alerts',
  'content',
  'residents',
  'records',
  'settings',
  'accounts',
  'operations',
] as const;
export type Permission = (typeof permissions)[number];

/** Set by the gateway. With neither field, the viewer is an anonymous visitor. */
export interface Viewer {
  audience?: Audience;
  permissions?: readonly Permission[];
}

/** Every account has this access. */
export const administrator: Viewer = { audience: 'board', permissions };
