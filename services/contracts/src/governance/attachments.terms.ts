export const MAX_ATTACHMENTS = 5;
export const MAX_ATTACHMENT_BYTES = 20 * 2 ** 20;

export const TOO_MANY_ATTACHMENTS = `You can add up to ${MAX_ATTACHMENTS} files`;
export const attachmentTooLarge = (fileName: string) => `${fileName} is too large. The limit is 20 MB`;

/**
 * A form that is sent with no script has each file stored first. Its action then gets a field named `file:KEY`
 * that holds the file's name, or one named `refused:N` that says why it was not stored.
 */
export const STORED_FILE_FIELD = 'file:';
export const REFUSED_FILE_FIELD = 'refused:';
