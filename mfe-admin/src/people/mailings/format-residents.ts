export const formatResidents = (count: number) =>
  `${count.toLocaleString('en')} ${count === 1 ? 'resident' : 'residents'}`;
