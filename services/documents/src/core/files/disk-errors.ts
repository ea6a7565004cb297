import { ApiError } from '@cairn/contracts';

const NO_ROOM = ['ENOSPC', 'EDQUOT', 'EFBIG'];
const REFUSED = ['EACCES', 'EPERM', 'EROFS', 'EIO', 'ENOTDIR', 'EEXIST'];

/** Explains disk errors, which retrying will not fix. */
export const explainDiskError = (fileName: string) => (cause: NodeJS.ErrnoException) => {
  const { code = '' } = cause;
  if (![...NO_ROOM, ...REFUSED].includes(code)) throw cause;
  const why = NO_ROOM.includes(code) ? 'has no room left' : 'cannot write to its disk';
  const message = `${fileName} was not saved, because the site ${why}. Please tell whoever runs the site`;
  throw new ApiError(503, message, undefined, { cause });
};
