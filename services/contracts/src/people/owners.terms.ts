export const OWNER_SIGN_IN = '/owners/sign-in';

export const OWNER_LINK_HOURS = 2;
export const OWNER_CODE_DAYS = 365;
