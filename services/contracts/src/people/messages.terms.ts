export const deliveryStates = {
  waiting: 'Waiting to be sent',
  retrying: 'Trying again',
  sent: 'Sent',
  refused: 'Refused',
  'gave-up': 'Gave up',
  'no-mail-server': 'Not delivered',
};

export type DeliveryState = keyof typeof deliveryStates;
