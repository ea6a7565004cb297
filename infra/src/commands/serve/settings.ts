import { formatList, type ServiceName } from '@cairn/contracts';
import { SetupError, type Config, type SiteConfig } from '@cairn/runtime';

type ApartConfig = SiteConfig & { serviceUrls: Record<ServiceName, string[]> };

/** A single process generates these itself. Parts that run apart must all be given the same values. */
export function requireSharedSettings(config: Config) {
  const { content, documents, identity } = config.serviceUrls;
  const shared = {
    DATABASE_URL: config.databaseUrl,
    REDIS_URL: config.redisUrl,
    SECRET: config.secret,
    CONTENT_URL: content,
    DOCUMENTS_URL: documents,
    IDENTITY_URL: identity,
  };
  const missing = Object.entries(shared).flatMap(([name, value]) => (value ? [] : name));
  if (missing.length === 0) return config as ApartConfig;
  const names = formatList(missing);
  throw new SetupError(`${names} must be set when the parts run apart, and be the same for every part.`);
}
