import { isIP } from 'node:net';
import { fullName } from '@cairn/contracts';
import type {
  AuthenticationResponseJSON,
  AuthenticatorTransportFuture,
  RegistrationResponseJSON,
} from '@simplewebauthn/server';
import type { UserRow } from '../../core/tables';

export interface Passkey {
  id: string;
  /** Base64url. */
  publicKey: string;
  counter: number;
  transports?: AuthenticatorTransportFuture[];
  /** The host name that it was made for, and the only one at which it works. */
  rpID: string;
}

const TIMEOUT_MS = 5 * 60_000;

// Most sites never use it, and it is large.
const loadLibrary = () => import('@simplewebauthn/server');

const describe = (passkeys: Passkey[]) => passkeys.map(({ id, transports }) => ({ id, transports }));

/** The library fetches addresses named in an attestation's certificates, and the site asks for no attestation. */
async function hasCertificates({ response }: RegistrationResponseJSON) {
  const { decodeAttestationObject, isoBase64URL } = await import('@simplewebauthn/server/helpers');
  const attestation = decodeAttestationObject(isoBase64URL.toBuffer(response.attestationObject));
  return (
    !['none', 'packed'].includes(attestation.get('fmt')) || Boolean(attestation.get('attStmt').get('x5c'))
  );
}

/** The challenge is always the request's own token, which is random and works once. */
export function createPasskeys(publicUrl: string) {
  const { protocol, hostname: rpID } = new URL(publicUrl);
  const isAllowed =
    !isIP(rpID.replace(/^\[|\]$/g, '')) && (protocol === 'https:' || /(^|\.)localhost$/.test(rpID));
  // A passkey follows the password, so a security key needs no PIN.
  const expectations = (token: string) => ({
    expectedChallenge: Buffer.from(token).toString('base64url'),
    expectedOrigin: publicUrl,
    expectedRPID: rpID,
    requireUserVerification: false,
  });

  return {
    isAllowed,

    isUsable: (passkey: Passkey) => isAllowed && passkey.rpID === rpID,

    creationOptions: async (token: string, siteName: string, user: UserRow, existing: Passkey[]) => ({
      ...(await (
        await loadLibrary()
      ).generateRegistrationOptions({
        rpID,
        rpName: siteName,
        userID: new TextEncoder().encode(user.id),
        userName: user.email,
        userDisplayName: fullName(user),
        challenge: token,
        timeout: TIMEOUT_MS,
        excludeCredentials: describe(existing),
      })),
    }),

    requestOptions: async (token: string, passkeys: Passkey[]) => ({
      ...(await (
        await loadLibrary()
      ).generateAuthenticationOptions({
        rpID,
        challenge: token,
        timeout: TIMEOUT_MS,
        allowCredentials: describe(passkeys),
      })),
    }),

    /** Undefined for anything but a true answer to this token. */
    async verifyNew(token: string, json: string): Promise<Passkey | undefined> {
      const { verifyRegistrationResponse } = await loadLibrary();
      try {
        const response = JSON.parse(json) as RegistrationResponseJSON;
        if (await hasCertificates(response)) return undefined;
        const { registrationInfo } = await verifyRegistrationResponse({ response, ...expectations(token) });
        if (!registrationInfo) return undefined;
        const { id, publicKey, counter, transports } = registrationInfo.credential;
        return {
          id,
          publicKey: Buffer.from(publicKey).toString('base64url'),
          counter,
          // The browser's own words, which no signature covers.
          transports: transports?.filter((name) => typeof name === 'string' && /^[a-z-]{1,20}$/.test(name)),
          rpID,
        };
      } catch {
        return undefined;
      }
    },

    /** The passkey with its new counter, if it is the one that signed this token. */
    async verify(token: string, json: string, passkey: Passkey): Promise<Passkey | undefined> {
      const { verifyAuthenticationResponse } = await loadLibrary();
      try {
        const response = JSON.parse(json) as AuthenticationResponseJSON;
        if (response.id !== passkey.id) return undefined;
        const credential = {
          ...passkey,
          publicKey: new Uint8Array(Buffer.from(passkey.publicKey, 'base64url')),
        };
        const result = await verifyAuthenticationResponse({ response, credential, ...expectations(token) });
        return result.verified ? { ...passkey, counter: result.authenticationInfo.newCounter } : undefined;
      } catch {
        return undefined;
      }
    },
  };
}
