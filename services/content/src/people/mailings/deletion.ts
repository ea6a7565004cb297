import { rm } from 'node:fs/promises';
import { savedMailPath, type Query, type Runtime } from '@cairn/runtime';
import { DELIVERIES, MAILINGS } from './mailings.store';

/** With no mail server, each mail is saved as a file, which must be deleted with its person or record. */
export async function deleteSavedMail({ config }: Runtime, deliveries: Query) {
  for (const id of (await deliveries.where({ state: 'saved' }).pluck('id')) as string[])
    await rm(savedMailPath(config.dataDir, id), { force: true });
}

/** Deletes mailings of these kinds, except those about the records that `exceptAbout` selects. */
export async function deleteMailings(
  runtime: Runtime,
  kinds: readonly string[],
  { exceptAbout }: { exceptAbout: Query },
) {
  const { database } = runtime;
  const ids = await database(MAILINGS)
    .whereIn('kind', kinds)
    .whereNotIn('recordId', exceptAbout)
    .pluck<string[]>('id');
  await deleteSavedMail(runtime, database(DELIVERIES).whereRaw('"mailingId" = any(?)', [ids]));
  await database(MAILINGS).whereRaw('id = any(?)', [ids]).delete();
}
