export const NOTICES_PATH = '/admin/meeting-notices';

export const recordPath = (id: string) => `${NOTICES_PATH}/${id}`;
