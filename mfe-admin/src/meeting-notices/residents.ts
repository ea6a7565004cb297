import type { NoticeRecipient } from '@cairn/contracts';

/** Those who could not be mailed, and those whose mail of this notice was refused. */
export const isUnreached = ({ way, outcome }: NoticeRecipient) => way !== 'email' || outcome === 'refused';
