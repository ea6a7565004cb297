export const MAX_IMPORT_FILES = 2000;
export const MAX_IMPORT_PATH_LENGTH = 1024;
export const DAYS_REVIEW_IS_KEPT = 7;

export const TOO_MANY_TO_IMPORT =
  'An import takes up to 2,000 files at a time. Import these, then add the rest';

export const approvalAnswers = { approved: 'Yes, they were approved', unlabelled: 'No, or not sure' };

export const importStatuses = {
  question: 'Needs an answer',
  ready: 'Ready',
  waiting: 'Being read',
  'left-out': 'Left out',
  skipped: 'Skipped',
};
export type ImportStatus = keyof typeof importStatuses;

export const getBaseName = (path: string) => path.slice(path.lastIndexOf('/') + 1);

/** Junk files that operating systems and word processors leave in folders. */
export const isClutter = (path: string) =>
  path.split('/').some((name) => /^(\.(?!\.?$)|~\$|(__MACOSX|thumbs\.db|desktop\.ini)$)/i.test(name));
