import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { getFileNameLowLevel, type Entry } from 'yauzl';

const SAYS_UTF8 = 0x800;

/** What the wrong code page makes of a name: symbols, Greek, or an accented letter that is out of place. */
const ODDITIES = /[^ -~À-ÿ‘’“”–—°]|(?<=\p{Ll})[À-Þ]|(?<= )[ûù](?= )|(?<=\p{L})[“”](?=\p{L})|ÿ/gu;

const odditiesIn = (name: string) => name.match(ODDITIES)?.length ?? 0;

/** An old ZIP does not say how its names are written. Macs use UTF-8, and Windows one of two code pages. */
export function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry) {
  const flags = isUtf8(fileNameRaw) ? SAYS_UTF8 : generalPurposeBitFlag;
  const stated = getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
  const asDos = getFileNameLowLevel(0, fileNameRaw, [], false);
  if (stated !== asDos) return stated;
  const asWindows = iconv.decode(fileNameRaw, 'windows-1252').replaceAll('\\', '/');
  return odditiesIn(asWindows) < odditiesIn(asDos) ? asWindows : asDos;
}
