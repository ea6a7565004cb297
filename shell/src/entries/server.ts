// A remote can only be imported behind an async boundary.
export const load = () => import('./render');
