import { createHmac } from 'node:crypto';
import { ApiError, badInput, type TwilioDetails } from '@cairn/contracts';
import {
  decrypt,
  encrypt,
  nextTimestamps,
  write,
  type Caller,
  type Database,
  type Runtime,
  type StoredRow,
  type Table,
} from '@cairn/runtime';
import { listNumbers } from '../phones/numbers';

type SettingsRow = Omit<TwilioDetails, 'authToken'> & StoredRow & { encryptedToken: string; isOn: boolean };

/** At most one row. */
export const textSettings: Table<SettingsRow> = {
  name: 'content.text_settings',
  kind: 'text-settings',
  notFound: 'Text messages are not set up',
  isPublic: () => false,
  holdsPersonalDetails: true,
};

export const findTextSettings = (database: Database) => database<SettingsRow>(textSettings.name).first();

const deriveKey = (secret: string, accountSid: string) =>
  createHmac('sha256', secret).update(`twilio token ${accountSid}`).digest();

/** Read for each use, so that new details reach every process at once. Undefined while texts are off. */
export async function findTwilio({ config, database }: Runtime): Promise<TwilioDetails | undefined> {
  if (config.twilio ?? config.isDemo) return config.twilio;
  const saved = await findTextSettings(database);
  if (!saved?.isOn) return undefined;
  const { accountSid, from, encryptedToken } = saved;
  try {
    const authToken = decrypt(deriveKey(config.secret, accountSid), Buffer.from(encryptedToken, 'base64'));
    return { accountSid, from, authToken: authToken as string };
  } catch {
    // They were saved under another SECRET.
    return undefined;
  }
}

export function saveTextSettings({ config, database }: Runtime, caller: Caller, details: TwilioDetails) {
  if (config.isDemo) throw new ApiError(409, 'The demo never sends text messages');
  if (config.twilio) throw new ApiError(409, 'Text messages are set on the server, by TWILIO_ACCOUNT_SID');
  const { accountSid, authToken } = details;
  const [from] = listNumbers({ phone: details.from });
  if (!from) throw badInput({ from: 'Give the whole phone number, with its area code' });
  const encryptedToken = encrypt(deriveKey(config.secret, accountSid), authToken).toString('base64');

  return write(database, caller, async ({ transaction, saveAll }) => {
    const before = await findTextSettings(transaction);
    const values = { id: 'text', deletedAt: null, accountSid, from, encryptedToken, isOn: true };
    await saveAll(textSettings, [{ before, after: { ...values, ...nextTimestamps(before) } }]);
  });
}
