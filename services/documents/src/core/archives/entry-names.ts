import { isAscii } from 'node:buffer';
import { decodeText } from '@cairn/runtime/decode-text';
import { getFileNameLowLevel, type Entry } from 'yauzl';

/** Old ZIPs do not state their name encoding. Macs use UTF-8, and Windows an ANSI or DOS code page. */
export async function readEntryName({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry) {
  const stated = getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
  const isStated = stated !== getFileNameLowLevel(0, fileNameRaw, [], false);
  return isStated || isAscii(fileNameRaw)
    ? stated
    : (await decodeText(fileNameRaw, ['cp850'])).replaceAll('\\', '/');
}
