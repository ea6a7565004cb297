export { requireAccess } from './http/access';
export { getBacklog, listFailedJobs, retryFailedJobs } from './database/backlog';
export { listenToChannel } from './database/channel';
export { listenForChanges } from './database/changes';
export { createNextChangeFinder, readPublicVersion } from './database/public-version';
export { answerProbe, checkAddress, checkAddressFormat } from './checks/address.check';
export type { CarryOver } from './database/carry-over';
export { checkBackup } from './checks/backup.check';
export { check, pluralize, withTimeout, toSentence, unchecked, type Verdict } from './checks/check';
export { checkDatabase, databaseIsDown, findCertificateCure } from './checks/database.check';
export { checkMail } from './checks/mail.check';
export { checkOffsite } from './checks/offsite.check';
export { queryRedis, checkRedis } from './checks/redis.check';
export { checkServices } from './checks/services.check';
export { checkWorkers, WORKERS_HEARTBEAT } from './checks/workers.check';
export { readConfig, type Config, type Mailbox, type SiteConfig } from './base/config';
export {
  countRows,
  inBatches,
  isDuplicate,
  findLatest,
  openDatabase,
  paginate,
  queryRows,
  upsertAll,
  type Database,
  type Query,
} from './database/database';
export { formatDisposition } from './http/disposition';
export { withTimeZone } from './base/time-zone';
export { addTo, groupBy } from './base/groups';
export { answerHealthOnly } from './http/health';
export { countPublicRevisions, forgetValues, lastPublicWrite, type Revision } from './database/history';
export { escapeHtml } from './base/html';
export { answerErrors, createApp, listen, noSuchRoute, toApiError } from './http/http';
export {
  cancelJobs,
  failingJobs,
  isJobWaiting,
  findLastFailure,
  releaseDueTimers,
  type JobFailure,
  type Jobs,
} from './database/jobs';
export { holdLock, withLockIfFree, withLock, withSharedLock } from './database/locks';
export { createLog, childLog, describeError, watchOutage, type Log } from './base/log';
export { LIST_TOO_LONG, type LongList } from './http/long-list';
export {
  savedMailFolder,
  savedMailPath,
  toTextBlock,
  type Mail,
  type MailBlock,
  type MailOutcome,
  type SendMail,
} from './mail/mail';
export { layOutMail, QR_CODE_CID } from './mail/mail-layout';
export {
  findMailPause,
  forgetMailFaults,
  MAIL_REFUSALS,
  MAIL_SENDER,
  waitingMail,
} from './database/mail-pause';
export { cacheHits, jobRuns, mailTries } from './base/metrics';
export { serveMetrics } from './checks/metrics.serve';
export { migrate, type Schema } from './database/migrations';
export { openRedis } from './base/redis';
export { createPipeline, type RunPipelined } from './database/pipeline';
export { getPrepared, listPrepared, runPrepared } from './database/prepared';
export { readPhoto } from './http/photos';
export { createRouteTable, parseRequest } from './http/route-table';
export { runtimeSchema } from './database/schema';
export {
  createService,
  toApiResponse,
  type Handlers,
  type RoutesOf,
  type Runtime,
  type SignedInCaller,
} from './http/service';
export { createServiceApp } from './http/service-app';
export {
  readJsonBody,
  createServiceClient,
  type ServiceClient,
  type ServiceLocation,
} from './http/service-client';
export { SetupError } from './base/setup-error';
export { isSameSecret, sign } from './http/signing';
export {
  decryptPassword,
  encryptPassword,
  findEnvironmentServer,
  findMailServer,
  findMailSettings,
  mailSettings,
  PASSWORD_LOST,
  toMailServer,
  type MailDetails,
  type MailServer,
  type MailSettingsRow,
} from './mail/mail-settings';
export {
  findMailReferences,
  formatMailReference,
  wasSentTo,
  type MailReference,
} from './mail/mail-reference';
export { describeSmtpError, explainSmtpError } from './mail/smtp-advice';
export { smtpOptions } from './mail/smtp-options';
export { classifyReply, isAboutOneMail, isAboutSender, type SmtpError } from './mail/smtp-reply';
export { sendSpreadsheet, writeSpreadsheet, type Columns } from './http/spreadsheet';
export type { Caller, StoredRow, Table } from './database/table';
export { decrypt, encrypt } from './base/cipher';
export { hashToken, makeToken } from './base/tokens';
export { watchRequests } from './http/watch-requests';
export { firstOrThrow, refuseStale, nextTimestamps, write, type Writer } from './database/write';
