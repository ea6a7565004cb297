export const projectDocumentCategories = {
  general: 'General',
  legal: 'Legal',
  technical: 'Technical',
  financial: 'Financial',
};

/** What the forms offer for a meeting, an announcement or an event. The API takes any short text. */
export const attachmentCategories = {
  document: 'Document',
  minutes: 'Minutes',
  agenda: 'Agenda',
  flyer: 'Flyer',
  report: 'Report',
  financial: 'Financial',
  legal: 'Legal',
};

/** What a document belongs to. `kind` is spelled as in the API's paths. */
export interface DocumentParent {
  kind: 'projects' | 'meeting-notes' | 'announcements' | 'events';
  id: string;
}

/** Why the site itself keeps a file from residents, in words for the board. */
export const holdReasons = {
  checking: 'It is being checked for redacted words.',
  words: 'It holds words that were redacted. Replace it with a copy that has them deleted, not just covered.',
  unchecked: 'It could not be checked for redacted words.',
  import: 'The import held it back, because it may hold private matters.',
  replaced: 'A newer minutes file has replaced it.',
};
