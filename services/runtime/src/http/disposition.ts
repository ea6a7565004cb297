import contentDisposition from 'content-disposition';

/** A Content-Disposition header that keeps a file's name in any script. */
export function formatDisposition(type: 'inline' | 'attachment', name: string) {
  const safe = name.replace(/[/\\\p{Cc}]/gu, '_');
  // With an ASCII fallback, any other name also goes out as UTF-8, which every browser prefers.
  const fallback = safe
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^ -~]|[/\\]/g, '_');
  return contentDisposition(safe, { type, fallback });
}
