import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { PageRequest, RenderPage } from '@cairn/contracts';
import { withTimeZone } from '@cairn/runtime';

/** A build of Cairn: where it lies, and its version. */
export interface Build {
  distDir: string;
  version: string;
}

interface ShellServer {
  load: () => Promise<{ renderPage: RenderPage }>;
}

/** The shell's style sheet, then one of the public remote's. */
export async function readStyles(distDir: string, publicSheet = 'styles.css') {
  const read = (app: string, name: string) => readFile(join(distDir, app, 'browser', name), 'utf8');
  return (await read('shell', 'styles.css')) + (await read('mfe-public', publicSheet));
}

/** The shorter sheets that some features' pages arrive with, by the feature's name. */
async function readFirstStyles(distDir: string) {
  const styles = new Map<string, string>();
  for (const file of await readdir(join(distDir, 'mfe-public', 'browser'))) {
    const feature = /^first-(.+)\.css$/.exec(file)?.[1];
    if (feature) styles.set(feature, await readStyles(distDir, file));
  }
  return styles;
}

/** Loads the shell's server bundle, which loads the public remote's from beside it. */
export async function loadRenderer({ distDir, version }: Build) {
  const entry = join(distDir, 'shell', 'server', 'main.cjs');
  const { renderPage } = await (createRequire(entry)(entry) as ShellServer).load();

  return {
    styles: await readStyles(distDir),
    firstStyles: await readFirstStyles(distDir),
    render: (request: Omit<PageRequest, 'version' | 'withTimeZone'>) =>
      renderPage({ ...request, version, withTimeZone }),
  };
}

export type Renderer = Awaited<ReturnType<typeof loadRenderer>>;
