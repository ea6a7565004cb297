export const lotRoles = { owner: 'Owner', tenant: 'Tenant', manager: 'Manager' };
export type LotRole = keyof typeof lotRoles;

export const LOT_NUMBER_TAKEN = 'Another lot already has this number';

const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

export const formatBalance = (balance: string) =>
  dollars.format(Math.abs(Number(balance))) + (balance.startsWith('-') ? ' credit' : '');
