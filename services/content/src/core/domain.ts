import type { Jobs, Runtime, SendMail } from '@cairn/runtime';
import type { FileHooks } from './documents/files-in-use';
import type { DocumentHooks } from './documents/parents';
import type { ImportHooks } from './imports/undo';
import type { Kind } from './kinds/kind';
import type { SettingsHooks } from './settings/settings.store';

export type CoreHooks = DocumentHooks & FileHooks & ImportHooks & SettingsHooks;

/**
 * What a domain adds to the service. Lower domains never import higher ones. Instead they declare a hook: a list
 * that other domains add to, passed in as an argument.
 */
export interface Domain<Hooks = unknown> {
  hooks: Partial<CoreHooks & Hooks>;
  kinds: (hooks: CoreHooks & Hooks) => Kind[];
  /** `kinds` are those of every domain. */
  handlers: (runtime: Runtime, hooks: CoreHooks & Hooks, kinds: Kind[]) => object;
  jobs?: (runtime: Runtime, hooks: CoreHooks & Hooks, sendMail: SendMail) => Jobs[];
}
