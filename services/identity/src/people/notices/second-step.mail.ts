const IF_UNEXPECTED = 'If it was not you, change your password at once, and tell an administrator.';

/** What only the account's owner is told. */
export const secondStepNotices = {
  'authenticator-added': {
    subject: 'An authenticator app was added to your account',
    blocks: [
      'Its codes now sign you in, after your password. Codes from any earlier app do not.',
      IF_UNEXPECTED,
    ],
  },
  'authenticator-removed': {
    subject: 'The authenticator app was removed from your account',
    blocks: ['Its codes no longer sign you in.', IF_UNEXPECTED],
  },
  'passkey-added': {
    subject: 'A passkey was added to your account',
    blocks: ['It now signs you in, after your password.', IF_UNEXPECTED],
  },
  'passkey-removed': {
    subject: 'A passkey was removed from your account',
    blocks: ['It no longer signs you in.', IF_UNEXPECTED],
  },
  'recovery-codes-replaced': {
    subject: 'Your account has new recovery codes',
    blocks: ['The old ones no longer work.', IF_UNEXPECTED],
  },
  'recovery-code-used': {
    subject: 'A recovery code was used to sign in to your account',
    blocks: ['That code will not work again. You can make new ones under My Account.', IF_UNEXPECTED],
  },
  'wrong-codes': {
    subject: 'Someone is guessing the code for your account',
    blocks: [
      'Someone gave your password, and then several wrong codes. They were not let in.',
      IF_UNEXPECTED,
    ],
  },
};
export type SecondStepChange = keyof typeof secondStepNotices;

export const isSecondStepChange = (change: string): change is SecondStepChange => change in secondStepNotices;
