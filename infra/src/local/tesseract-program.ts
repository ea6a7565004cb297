import type { Finding } from '@cairn/contracts';
import { canReadScans } from '@cairn/documents/read-text';
import { SetupError } from '@cairn/runtime';
import { formatInstallCommand } from './installers';
import { obtainProgram } from './obtain-program';
import { findPrograms } from './program-search';
import type { Progress } from './progress';

const packages = { conda: 'tesseract', apt: { name: 'tesseract-ocr' }, brew: ['tesseract'] };

const WITHOUT_IT =
  'Until then, scans are not searched, and an import of minutes holds them back for the board.';

/** Finds a copy that has its English data, and points this process's file reader at it. */
export async function findTesseract() {
  for (const program of findPrograms('tesseract')) {
    if (await canReadScans(program)) return (process.env.TESSERACT = program);
  }
  return undefined;
}

/** Whether Tesseract was found or could be installed. It is optional, so a failure is only printed. */
export async function setUpTesseract(progress: Progress) {
  try {
    await obtainProgram({ name: 'Tesseract', packages, find: findTesseract }, progress);
    return true;
  } catch (error) {
    progress.signal?.throwIfAborted();
    progress.say(
      `${error instanceof SetupError ? '' : 'Tesseract could not be installed: '}${(error as Error).message}\n${WITHOUT_IT}`,
    );
    return false;
  }
}

export async function examineTesseract(): Promise<Finding> {
  const program = await findTesseract();
  if (program)
    return { topic: 'scans', state: 'ok', summary: 'Scans are read.', detail: `Tesseract is at ${program}.` };
  return {
    topic: 'scans',
    state: 'warning',
    summary: 'Scans are not read.',
    detail: 'Tesseract, with its English data, was not found.',
    cure: `Run "${formatInstallCommand(packages)}". ${WITHOUT_IT}`,
  };
}
