export const decisionOutcomes = {
  approved: 'Approved',
  'approved-with-conditions': 'Approved with conditions',
  denied: 'Denied',
};
export type DecisionOutcome = keyof typeof decisionOutcomes;

/** What a decision's text is, for each outcome. */
export const decisionTextLabels = {
  approved: 'Notes',
  'approved-with-conditions': 'Conditions',
  denied: 'Reasons',
};

const openStatuses = { open: 'Open', 'in-progress': 'In progress', waiting: 'Waiting for details' };

export const requestStatuses = { ...openStatuses, closed: 'Closed', ...decisionOutcomes };
export type RequestStatus = keyof typeof requestStatuses;

export const isDecision = (status: string): status is DecisionOutcome => status in decisionOutcomes;
export const isClosed = (status: RequestStatus) => !(status in openStatuses);

export const requestPurposes = {
  general: 'It is answered and closed',
  decision: 'It is approved or denied, with a letter that stays with the lot',
  resale: 'It offers the buyer’s packet',
};

/** The kind that the contact form's messages get, so it is never deleted. */
export const OTHER_KIND = 'other';

export const REQUESTS_PAGE = '/requests';
/** What the private link opens. */
export const REQUEST_PAGE = '/request';

export const formatRequestNumber = ({ number }: { number: number }) => `Request ${number}`;

export const formatDaysAllowed = (days: number, isBusinessDays: boolean) =>
  `${days} ${isBusinessDays ? 'business ' : ''}day${days === 1 ? '' : 's'}`;

export const listQuestions = ({ questions }: { questions: string | null }) =>
  (questions ?? '')
    .split('\n')
    .map((question) => question.trim())
    .filter(Boolean);

const withToken = (path: string, token?: string) =>
  token ? `${path}?token=${encodeURIComponent(token)}` : path;

export const getDecisionLetterPath = (id: string, token?: string) =>
  withToken(`/api/requests/${id}/letter`, token);

export const getAttachmentPath = (key: string, token?: string) => withToken(`/api/attachments/${key}`, token);

/** Whether an account may see requests of a kind. */
export const mayHandle = (
  { id, isBoard }: { id: string; isBoard: boolean },
  { assigneeId, handlerIds }: { assigneeId: string | null; handlerIds: string[] },
) => isBoard || assigneeId === id || handlerIds.includes(id);
