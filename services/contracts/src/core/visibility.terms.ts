import type { Audience, Viewer } from '../base/viewer';

/** A record's `visibility` is the widest audience that may see it. */
export const visibilities = { public: 'Everyone', owners: 'Owners only', board: 'Board only' };

const WIDEST_FIRST = Object.keys(visibilities);

export const isNarrower = (a: Audience, b: Audience) => WIDEST_FIRST.indexOf(a) > WIDEST_FIRST.indexOf(b);

export const canSee = ({ audience = 'public' }: Viewer, visibility: Audience) =>
  !isNarrower(visibility, audience);
