import { defineUnversionedKind } from '../../core';

export const reviewFileKind = defineUnversionedKind({
  table: { name: 'content.minutes_import_files' },
  names: ['File waiting to be imported', 'Files waiting to be imported'],
  title: ({ path }: { path: string }) => path,
  text: { keys: ['path', 'fileName'] },
});
