import { createECDH, createHmac } from 'node:crypto';

/** The site's VAPID keys. They follow from SECRET, so nothing is set up or stored, and a copy of the site cannot push. */
export function derivePushKeys(secret: string) {
  const privateKey = createHmac('sha256', secret).update('push key').digest();
  const curve = createECDH('prime256v1');
  curve.setPrivateKey(privateKey);
  return { publicKey: curve.getPublicKey('base64url'), privateKey: privateKey.toString('base64url') };
}
