export const MAX_FILE_BYTES = 52_428_800;
export const MAX_FILES_PER_BATCH = 5;

// prettier-ignore
export const documentExtensions = [
  'pdf', 'doc', 'docx', 'xls', 'xlsx', 'ppt', 'pptx', 'txt', 'csv', 'rtf', 'odt', 'ods', 'odp',
  'jpg', 'jpeg', 'png', 'gif', 'bmp', 'svg', 'zip', 'rar', '7z',
] as const;
export type DocumentExtension = (typeof documentExtensions)[number];

export function findDocumentExtension(fileName: string) {
  return documentExtensions.find((extension) => fileName.toLowerCase().endsWith(`.${extension}`));
}

export const fileTooLarge = (fileName: string) => `${fileName} is too large. The limit is 50 MB`;
export const fileIsEmpty = (fileName: string) => `${fileName} is empty`;
export const fileTypeNotAllowed = (fileName: string) =>
  `${fileName} is not a kind of file that the site accepts. Use one of: ${documentExtensions.join(', ')}`;

export const downloadPath = (objectPath: string) => `/documents/${encodeURIComponent(objectPath)}`;

const UNITS = ['B', 'KB', 'MB', 'GB'];

export function formatFileSize(bytes: number) {
  const sizeIn = (step: number) => Number((bytes / 1024 ** step).toFixed(1));
  let step = 0;
  // Compared after rounding, or a file just short of 1 MB would read "1024 KB".
  while (sizeIn(step) >= 1024 && step < UNITS.length - 1) step += 1;
  return `${sizeIn(step)} ${UNITS[step]}`;
}

/** A name that is valid on every system and allows no path traversal. */
export const safeFileName = (name: string) =>
  [...name.replace(/[\s\p{C}/\\:*?"<>|]+/gu, ' ').trim()].slice(0, 60).join('').trim();
