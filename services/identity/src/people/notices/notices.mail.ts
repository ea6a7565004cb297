import { accessAbilities } from '@cairn/contracts';
import type { Mail } from '@cairn/runtime';
import type { NoticeRow } from './notices.store';
import { isSecondStepChange, secondStepNotices, type SecondStepChange } from './second-step.mail';

type AccountNotice = NoticeRow & { change: Exclude<NoticeRow['change'], SecondStepChange> };
type Words = Pick<Mail, 'subject' | 'blocks'>;

const formatActor = ({ byName }: NoticeRow) => byName ?? 'Whoever runs the site’s server';

function writeToAccountOwner(notice: AccountNotice, publicUrl: string): Words {
  if (notice.change === 'email' || notice.change === 'password') {
    return {
      subject: `Your account’s ${notice.change} was changed`,
      blocks: [
        `${formatActor(notice)} changed the ${notice.change} that you sign in with.`,
        'If you did not expect this, please tell the board.',
      ],
    };
  }
  if (notice.change === 'access') {
    return {
      subject: 'Your account’s access was changed',
      blocks: [
        `${formatActor(notice)} changed your access. You can now ${accessAbilities[notice.access]}.`,
        'If you did not expect this, please tell the board.',
      ],
    };
  }
  if (notice.change === 'second-step-cleared') {
    return {
      subject: 'Your account’s second step was cleared',
      blocks: [
        `${formatActor(notice)} removed your passkeys, authenticator app and recovery codes. Your password alone now signs you in, so please set up a second step again under My Account.`,
        'If you did not expect this, please tell the board.',
      ],
    };
  }
  if (notice.change === 'removed') {
    return {
      subject: 'Your account was removed',
      blocks: [
        `${formatActor(notice)} removed your account, so you can no longer sign in to the site.`,
        'If you did not expect this, please tell the board.',
      ],
    };
  }
  return {
    subject: 'Your account is ready',
    blocks: [
      notice.change === 'joined'
        ? `You accepted an invitation from ${formatActor(notice)}.`
        : `${formatActor(notice)} made an account for you. If you have no password yet, choose “Forgot password?” on the sign-in page.`,
      `You sign in as ${notice.email}.`,
      { label: 'Sign in', url: `${publicUrl}/login` },
    ],
  };
}

function writeToOtherMembers(notice: AccountNotice, publicUrl: string): Words {
  const person = `${notice.name} (${notice.email})`;
  const seeAll = { label: 'See all accounts', url: `${publicUrl}/admin/users` };
  if (notice.change === 'invitation-kept') {
    return {
      subject: `Your invitation to ${notice.name} still works`,
      blocks: [
        `You have a new password. Your invitation to ${person} still works.`,
        'If you did not send it, someone else knew your old password. Please withdraw the invitation.',
        seeAll,
      ],
    };
  }
  if (notice.change === 'invitation-ended') {
    return {
      subject: `Your invitation to ${notice.name} must be sent again`,
      blocks: [
        `Someone else changed your password, so your invitation link for ${person} no longer works.`,
        'If they should still join, please send the invitation again.',
        seeAll,
      ],
    };
  }
  const headlines = {
    added: 'added',
    joined: 'added',
    removed: 'removed',
    email: 'changed',
    password: 'changed',
    access: 'changed',
    'second-step-cleared': 'changed',
  };
  const abilities = accessAbilities[notice.access];
  const news = {
    added: `${formatActor(notice)} added an account for ${person}, who can now sign in and ${abilities}.`,
    joined: `${person} accepted an invitation from ${formatActor(notice)}, and can now sign in and ${abilities}.`,
    removed: `${formatActor(notice)} removed the account of ${person}, who can no longer sign in.`,
    email: `${formatActor(notice)} changed the email of the account of ${person}.`,
    password: `${formatActor(notice)} set a new password for ${person}.`,
    'second-step-cleared': `${formatActor(notice)} cleared the second sign-in step of ${person}.`,
    access: `${formatActor(notice)} changed the access of ${person}, who can now ${abilities}.`,
  };
  return {
    subject: `Account ${headlines[notice.change]}: ${notice.name}`,
    blocks: [
      news[notice.change],
      'Every administrator gets this email. If the board did not expect it, check who can sign in.',
      seeAll,
    ],
  };
}

export function noticeMail(notice: NoticeRow, publicUrl: string): Mail {
  const { change } = notice;
  const write = notice.toAddress === notice.email ? writeToAccountOwner : writeToOtherMembers;
  return {
    id: notice.id,
    to: { name: notice.toName, address: notice.toAddress },
    ...(isSecondStepChange(change) ? secondStepNotices[change] : write({ ...notice, change }, publicUrl)),
  };
}
