import { created } from './factories';

let count = 0;

/** `people` takes `{ name, email?, address?, role?, signer?, startsOn?, endsOn? }` or residents' ids. */
export const addLot = ({ board }, fields = {}) =>
  created(
    board.post('/api/admin/lots', { number: `T${(count += 1)}`, address: `${count} Alder Lane`, ...fields }),
  );

export const listLots = async ({ board }, query = '') => (await board.get(`/api/admin/lots?${query}`)).body;

export const getLot = async ({ board }, { id }) => (await board.get(`/api/admin/lots/${id}`)).body;

export const sellLot = ({ board }, { id }, on, ...owners) =>
  board.post(`/api/admin/lots/${id}/transfer`, { on, owners });

const toPairs = (values) =>
  Object.entries(values)
    .map((pair) => pair.join(':'))
    .join();

const importTo =
  (path) =>
  ({ board }, body, { answers = {}, columns = {}, ...query } = {}) =>
    board.send(
      'POST',
      `${path}?${new URLSearchParams({ ...query, answers: toPairs(answers), columns: toPairs(columns) })}`,
      { body: Buffer.from(body) },
    );

export const importLots = importTo('/api/admin/lots/import');
export const importBalances = importTo('/api/admin/lots/balances/import');
