import {
  archiveTooLarge,
  findDocumentExtension,
  fileIsEmpty,
  fileTooLarge,
  isZip,
  MAX_ARCHIVE_BYTES,
  MAX_FILE_BYTES,
} from '@cairn/contracts';

export interface ChosenFile {
  file: File;
  /** The folders that it is in, which often hold its year. */
  folder: string;
}

const getFolder = (path: string) => path.split('/').slice(0, -1).filter(Boolean).join('/');

export const readChosenFiles = ({ files }: HTMLInputElement): ChosenFile[] =>
  [...(files ?? [])].map((file) => ({ file, folder: getFolder(file.webkitRelativePath) }));

async function listFiles(entry: FileSystemEntry): Promise<ChosenFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    return [{ file, folder: getFolder(entry.fullPath) }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: ChosenFile[] = [];
  // A browser lists a folder a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return found;
    for (const each of batch) found.push(...(await listFiles(each)));
  }
}

/** Dropped items are readable only during the event, so all are requested before the first await. */
export async function readDroppedFiles({ items }: DataTransfer) {
  const asked = [...items].map(async (item): Promise<ChosenFile[]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return listFiles(entry);
    return file ? [{ file, folder: '' }] : [];
  });
  return (await Promise.all(asked)).flat();
}

export function validateFile({ name, size }: File) {
  if (size === 0) return fileIsEmpty(name);
  if (isZip(name)) return size > MAX_ARCHIVE_BYTES ? archiveTooLarge(name) : undefined;
  if (/\.(rar|7z)$/i.test(name)) return `${name} is not a ZIP. Unpack it, and add what is inside`;
  if (!findDocumentExtension(name)) return `${name} is not a kind of file that the site accepts`;
  return size > MAX_FILE_BYTES ? fileTooLarge(name) : undefined;
}
