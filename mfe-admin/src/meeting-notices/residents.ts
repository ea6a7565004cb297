import type { NoticeRecipient } from '@cairn/contracts';

export const residents = (count: number) =>
  count === 1 ? '1 resident' : `${count.toLocaleString('en-US')} residents`;

/** Those who could not be mailed, and those whose mail of this notice was refused. */
export const isUnreached = ({ way, outcome }: NoticeRecipient) => way !== 'email' || outcome === 'refused';
