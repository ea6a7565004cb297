export { loadOwnRequest, OwnRequestPage } from './OwnRequestPage';
export { loadRequestsPage, RequestsPage } from './RequestsPage';
export { sendAction } from './send';
