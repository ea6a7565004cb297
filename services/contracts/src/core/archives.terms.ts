export const MAX_ARCHIVE_BYTES = 2 * 1024 ** 3;
export const MAX_PARTS = 10_000;
/** Only the last part may be smaller. */
export const MIN_PART_BYTES = 5 * 1024 ** 2;

export const isZip = (fileName: string) => /\.zip$/i.test(fileName);

export const archiveTooLarge = (fileName: string) => `${fileName} is too large. A ZIP can be up to 2 GB`;
