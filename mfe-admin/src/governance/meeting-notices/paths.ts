export const NOTICES_PATH = '/admin/meeting-notices';

export const recordPath = (id: string) => `${NOTICES_PATH}/${id}`;

export const givingPath = (eventId: string) => `${NOTICES_PATH}/give/${eventId}`;
