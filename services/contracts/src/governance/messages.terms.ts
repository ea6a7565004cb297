export const deliveryStates = {
  waiting: 'Waiting to be sent',
  retrying: 'Trying again',
  sent: 'Sent',
  refused: 'Refused',
  'gave-up': 'Gave up',
  'no-mail-server': 'Not delivered',
};

export type DeliveryState = keyof typeof deliveryStates;

/** Everything that is said or mailed about a request is a message of one of these types. */
export const messageTypes = {
  asker: 'From the resident',
  reply: 'Reply',
  note: 'Note for the board and handlers',
  'board-note': 'Note for the board only',
  receipt: 'Private link',
  change: 'Change',
  reminder: 'Reminder',
};
export type MessageType = keyof typeof messageTypes;
