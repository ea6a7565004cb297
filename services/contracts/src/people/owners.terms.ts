export const OWNER_SIGN_IN = '/owners/sign-in';

export const OWNER_LINK_HOURS = 24;
export const OWNER_CODE_DAYS = 365;

export const MY_LOT = '/my-lot';
export const OWNER_DIRECTORY = '/owners/directory';

export const LINK_IF_OWNER = 'If that address is an owner’s, a link is on its way to it';
