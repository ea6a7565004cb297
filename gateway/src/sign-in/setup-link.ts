import { sign, type SiteConfig } from '@cairn/runtime';

/** Every gateway derives the same token. It stops working once there is an account. */
export const setupToken = (secret: string) => sign(secret, 'set-up');

export const setupLink = ({ publicUrl, secret }: SiteConfig) =>
  `${publicUrl}/setup?token=${setupToken(secret)}`;
