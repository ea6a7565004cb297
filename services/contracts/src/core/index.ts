import { archiveRoutes } from './archives';
import { documentTextRoutes, type DocumentTextEvent } from './document-texts';
import { documentRoutes } from './documents';
import { fileRoutes } from './files';
import { importRoutes } from './imports';
import { pictureRoutes } from './pictures';
import { redirectRoutes } from './redirects';
import { settingsRoutes } from './settings';

export * from './accent.terms';
export * from './archives';
export * from './archives.terms';
export * from './document-texts';
export * from './document-texts.terms';
export * from './documents';
export * from './documents.terms';
export type { FieldChange } from './field-change';
export * from './files';
export * from './files.terms';
export * from './formatted-text.terms';
export * from './imports';
export * from './imports.terms';
export * from './neighbourhoods.terms';
export * from './old-addresses';
export * from './pictures';
export * from './pictures.terms';
export * from './redirects';
export * from './search.terms';
export * from './settings';
export * from './settings.terms';
export * from './visibility.terms';

export const coreRoutes = {
  ...archiveRoutes,
  ...documentTextRoutes,
  ...documentRoutes,
  ...fileRoutes,
  ...importRoutes,
  ...pictureRoutes,
  ...redirectRoutes,
  ...settingsRoutes,
};

export type CoreKind = 'document' | 'redirect' | 'settings';

export type CoreJob = DocumentTextEvent;
