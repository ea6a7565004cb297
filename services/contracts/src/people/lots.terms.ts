export const lotRoles = { owner: 'Owner', tenant: 'Tenant', manager: 'Manager' };
export type LotRole = keyof typeof lotRoles;
