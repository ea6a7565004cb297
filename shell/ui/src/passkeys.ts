// An entry of its own, which only the pages that ask for a passkey load.
import { ApiError } from '@cairn/contracts';

/** WebAuthn's options as the server sends them. Old browsers cannot convert this form themselves. */
interface OptionsJson {
  challenge: string;
  user?: { id: string };
  allowCredentials?: { id: string }[];
  excludeCredentials?: { id: string }[];
}

const toBytes = (text: string) =>
  Uint8Array.from(atob(text.replace(/-/g, '+').replace(/_/g, '/')), (letter) => letter.charCodeAt(0));

const toText = (bytes: ArrayBuffer) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replace(/\+/g, '-')
    .replace(/\//g, '_')
    .replace(/=/g, '');

const withIdBytes = (item: { id: string }) => ({ ...item, id: toBytes(item.id) });

function decodeOptions(json: object): unknown {
  const { challenge, user, allowCredentials, excludeCredentials } = json as OptionsJson;
  return {
    ...json,
    challenge: toBytes(challenge),
    user: user && withIdBytes(user),
    allowCredentials: allowCredentials?.map(withIdBytes),
    excludeCredentials: excludeCredentials?.map(withIdBytes),
  };
}

async function encodeCredential(asking: Promise<Credential | null>) {
  const { id, type, response } = (await asking.catch((error: unknown) => {
    throw new ApiError(
      400,
      (error as Error).name === 'InvalidStateError'
        ? 'This device already has a passkey for your account.'
        : 'The device gave no passkey. If you did not cancel, try again or use another way.',
    );
  })) as PublicKeyCredential;
  const parts = response as Partial<AuthenticatorAttestationResponse & AuthenticatorAssertionResponse>;
  const names = ['clientDataJSON', 'attestationObject', 'authenticatorData', 'signature'] as const;
  const encoded = Object.fromEntries(names.map((name) => [name, parts[name] && toText(parts[name])]));
  return JSON.stringify({
    id,
    rawId: id,
    type,
    response: { ...encoded, transports: parts.getTransports?.() },
  });
}

export const canUsePasskeys = () => 'PublicKeyCredential' in window;

/** Each returns the text that the API takes as `passkey`. */
export const createPasskey = (options: object) =>
  encodeCredential(
    navigator.credentials.create({ publicKey: decodeOptions(options) as PublicKeyCredentialCreationOptions }),
  );

export const getPasskey = (options: object) =>
  encodeCredential(
    navigator.credentials.get({ publicKey: decodeOptions(options) as PublicKeyCredentialRequestOptions }),
  );
