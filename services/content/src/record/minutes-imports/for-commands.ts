// The steps that the routes take, for a command that has no services to call.
export { saveText } from '../../core';
export { checkFile } from './check-file';
export { findKnownHashes, importReady, preview } from './importer';
export { ALREADY_ON_SITE, type Candidate } from './plan';
