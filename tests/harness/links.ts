import { created } from './factories';

export const addLink = ({ board }, fields = {}) =>
  created(
    board.post('/api/admin/local-links', {
      name: 'Tin Cup Café',
      url: 'https://example.org/cafe',
      category: 'dining',
      ...fields,
    }),
  );
