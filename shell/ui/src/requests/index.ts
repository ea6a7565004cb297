// What both remotes show of a request. It is outside the main entry, which every visitor downloads.
export { AttachmentsField } from './AttachmentsField';
export { DecisionCard, formatSentAt, StatusBadge, ThreadMessage } from './Thread';
export { useAttachments } from './useAttachments';
