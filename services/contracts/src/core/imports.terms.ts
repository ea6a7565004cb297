export const DAYS_TO_UNDO_IMPORT = 30;

export const importKinds = {
  balances: 'Balances',
  events: 'Events',
  lots: 'Lots',
  minutes: 'Minutes',
  residents: 'Residents',
  wordpress: 'WordPress',
};
