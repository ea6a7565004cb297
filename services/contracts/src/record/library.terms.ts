const governingKinds = { articles: 'Articles', bylaws: 'Bylaws', covenants: 'Covenants', rules: 'Rules' };

/** What the board chooses from for a document that stands by itself. */
export const libraryKinds = {
  ...governingKinds,
  budget: 'Budget',
  financial: 'Financial',
  form: 'Form',
  report: 'Report',
  other: 'Other',
};

/** What residents filter by. An attachment whose category is not here counts as 'other'. */
export const documentKinds = {
  ...libraryKinds,
  minutes: 'Minutes',
  agenda: 'Agenda',
  flyer: 'Flyer',
  legal: 'Legal',
  technical: 'Technical',
};
export type DocumentKind = keyof typeof documentKinds;

export const GOVERNING_KINDS = Object.keys(governingKinds);

/** An association has one of each in force, so the board is asked what a second one is. */
export const SINGLE_KINDS = ['articles', 'bylaws', 'covenants'];

export const formatVersionQuestion = (title: string) =>
  `The library already has “${title}”. Choose whether this is another version of it, or a document of its own such as an amendment`;

export const standings = { 'in-force': 'In force', upcoming: 'Not yet in force', replaced: 'Replaced' };
export type Standing = keyof typeof standings;

/** Nobody calls a form or a budget "in force". */
export function standingLabel(standing: Standing, kind: DocumentKind) {
  if (GOVERNING_KINDS.includes(kind) || standing === 'replaced') return standings[standing];
  return standing === 'in-force' ? 'Current' : 'Upcoming';
}

export const BUYERS_PACKET_PATH = '/api/library/packet';
