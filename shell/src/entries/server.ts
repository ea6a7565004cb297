// Federation needs an async boundary to settle the shared modules before any of them is used.
export const load = () => import('./render');
