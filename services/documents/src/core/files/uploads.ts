import {
  ApiError,
  badInput,
  fileTooLarge,
  getPictureLimit,
  MAX_FILE_BYTES,
  pictureTooLarge,
  attachmentTooLarge,
  MAX_ATTACHMENT_BYTES,
  type PictureUse,
} from '@cairn/contracts';
import { isSameSecret, sign, type Runtime } from '@cairn/runtime';
import { createFileStore, type FileKind, type FileRow } from './files.store';
import { TIME_TO_RECORD, TIME_TO_SEND } from './lifetimes';

export function getSizeLimit({
  kind,
  use,
  fileName,
}: Pick<FileRow, 'kind' | 'fileName'> & { use?: PictureUse | null }) {
  if (kind === 'attachment')
    return { maxBytes: MAX_ATTACHMENT_BYTES, tooLarge: attachmentTooLarge(fileName) };
  return kind === 'document'
    ? { maxBytes: MAX_FILE_BYTES, tooLarge: fileTooLarge(fileName) }
    : {
        maxBytes: getPictureLimit(use ?? 'portrait'),
        tooLarge: pictureTooLarge(fileName, use ?? 'portrait'),
      };
}

interface UploadRequest {
  fileName: string;
  fileSize?: number;
  use?: PictureUse;
}

export const alreadyUsed = () => new ApiError(409, 'This upload address has already been used');

const getAge = ({ issuedAt }: FileRow) => Date.now() - Date.parse(issuedAt);

/** Takes the key itself, or the upload address with or without its host and query. */
const keyIn = (address: string) => /^(?:.*\/api\/uploads\/)?([\w-]+)(?:\?.*)?$/.exec(address)?.[1] ?? '';

/** Issues and validates upload addresses, for both documents and pictures. */
export function createUploads({ config, database }: Runtime) {
  const files = createFileStore(database);
  const tokenFor = (key: string) => sign(config.secret, `upload ${key}`);

  return {
    async issue(kind: FileKind, { fileName, fileSize = 0, use }: UploadRequest) {
      const { maxBytes, tooLarge } = getSizeLimit({ kind, use, fileName });
      if (fileSize > maxBytes) throw new ApiError(413, tooLarge, { fileSize: tooLarge });
      const { key } = await files.issue(kind, fileName, use);
      return { objectPath: key, uploadURL: `${config.publicUrl}/api/uploads/${key}?token=${tokenFor(key)}` };
    },

    /** The upload that this key and token may still send bytes for. */
    async waiting(key: string, token = '') {
      const upload = isSameSecret(token, tokenFor(key)) && (await files.find(key));
      if (!upload) throw new ApiError(403, 'This upload address was not issued by the site');
      if (upload.storedAt) throw alreadyUsed();
      if (getAge(upload) > TIME_TO_SEND)
        throw new ApiError(403, 'This upload address has expired. Please upload the file again');
      return upload;
    },

    /** The file that arrived at an address. A refusal names `field`. */
    async finished(kind: FileKind, field: string, address: string) {
      const refuse = (message: string) => badInput({ [field]: message });
      const file = await files.find(keyIn(address));
      if (file?.kind !== kind) throw refuse(`${field} is not an upload address that the site issued`);
      if (file.storedAt === null) throw refuse('No file has arrived at that upload address');
      if (getAge(file) > TIME_TO_RECORD)
        throw refuse('That upload has expired. Please upload the file again');
      return file;
    },
  };
}
