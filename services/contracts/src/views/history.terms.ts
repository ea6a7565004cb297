export const DAYS_IN_BIN = 30;

export const historyActions = {
  created: 'Added',
  updated: 'Changed',
  deleted: 'Deleted',
  restored: 'Restored',
};
export type HistoryAction = keyof typeof historyActions;
