import { wasSentTo, type MailReference } from '@cairn/runtime';
import { classifyBounce, type BounceCause } from './classify-bounce';
import { parseBounce } from './parse-bounce';

export interface Bounce extends Omit<MailReference, 'signature'> {
  /** Where the mail went, whatever its person's address is now. */
  address: string;
  cause: BounceCause;
  reason: string;
}

/** Undefined unless it returns a mail of this site's, and says that the very address which that went to failed. */
export async function matchBounce(secret: string, source: Buffer): Promise<Bounce | undefined> {
  // Anyone can send a mail that cannot be parsed, and it must not hold up those after it.
  const { failures = [], references = [] } = (await parseBounce(source).catch(() => undefined)) ?? {};
  for (const { address, diagnostic, isForwarded } of failures) {
    const reference = references.find((each) => wasSentTo(secret, each, address));
    if (!reference) continue;
    const { cause, reason } = classifyBounce(diagnostic);
    const { mailId, bounceCount } = reference;
    return {
      mailId,
      bounceCount,
      address,
      reason,
      cause: isForwarded && cause === 'dead-address' ? 'other' : cause,
    };
  }
  return undefined;
}
