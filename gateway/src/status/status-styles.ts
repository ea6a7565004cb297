import { createHash } from 'node:crypto';

/** The site's colors, in as few bytes as will do. */
export const STATUS_STYLES = [
  ':root{color-scheme:light dark;--p:#faf7f0;--i:#1b2420;--m:#505c55;--a:#14557f;--r:#a8261c;--rt:#fbe9e5;--g:#1f4d36;--gt:#e2ece2}',
  '@media screen and (prefers-color-scheme:dark){:root{--p:#131a17;--i:#eeebe1;--m:#aeb8b0;--a:#94c9ec;--r:#ff9f93;--rt:#3d1e1a;--g:#9bd1ae;--gt:#243c30}}',
  'body{margin:0;background:var(--p);color:var(--i);font:1.1875rem/1.5 system-ui,sans-serif;overflow-wrap:anywhere}',
  'main{max-width:38rem;margin:auto;padding:1rem}',
  'h1,h2{margin:1.5rem 0 0;font:1.5rem/1.2 Georgia,serif}h1{margin:.25rem 0;font-size:2rem}',
  'p{margin:.5rem 0;white-space:pre-line}small{color:var(--m);font-size:1rem}a{color:var(--a)}hr{margin:1.5rem 0 1rem;border:0;border-top:1px solid var(--m)}',
  'section{margin:1rem 0;padding:1rem 1rem .5rem;border-left:6px solid var(--r);border-radius:4px;background:var(--rt)}',
  'section h2{margin:0;color:var(--r)}.c{border-color:var(--g);background:var(--gt)}.c h2{color:var(--g)}',
  'p>a{display:inline-block;min-width:48px;padding:.6rem 0}.n{margin:0}.n a{font-weight:600}',
  'mark{padding:0 .4rem;background:#f2b632;color:#1b2420;font-weight:600}',
  'aside{padding:.75rem 1rem;background:#f2b632;color:#1b2420;text-align:center}aside a{color:inherit}',
].join('');

/** Registers the service worker, for those who open no other page. The page works without it. */
export const STATUS_SCRIPT =
  "'serviceWorker'in navigator&&navigator.serviceWorker.register('/service-worker.js').catch(function(){})";

const hash = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** The page may load nothing but the service worker. Safari before 15.5 knows only `child-src` for that. */
export const STATUS_POLICY = `default-src 'none';style-src ${hash(STATUS_STYLES)};script-src ${hash(STATUS_SCRIPT)};child-src 'self';img-src data:;base-uri 'none';form-action 'none';frame-ancestors 'none'`;
