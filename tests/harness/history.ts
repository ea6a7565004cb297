export const historyAt = async ({ board }, query = '') =>
  (await board.get(`/api/admin/history?${query}`)).body;

export const lastChangeTo = async (site, id) => (await historyAt(site, `record=${id}`))[0];

/** Each change as "Label: before → after". */
export const inWords = ({ changes }) =>
  changes.map(({ label, before, after }) => `${label}: ${before} → ${after}`);

export const bringBack = ({ board }, entry, body = {}) =>
  board.post(`/api/admin/history/${entry.id}/bring-back`, body);

export const inBin = async ({ board }, { id }) =>
  (await board.get('/api/admin/bin')).body.find((item) => item.id === id);

export const restore = ({ board }, { id }) => board.post(`/api/admin/bin/${id}/restore`);
