import { obtainProgram } from '@cairn/infra/local/obtain-program';
import { onPath } from '@cairn/infra/local/program-search';

/** Whether Tesseract is on the PATH, where the site looks for it, or could be put there. */
export function obtainTesseract(say) {
  const packages = { apt: { name: 'tesseract-ocr' }, brew: ['tesseract'] };
  const find = async () => onPath('tesseract')[0];
  return obtainProgram({ name: 'Tesseract', packages, find }, { say }).then(
    () => true,
    (error) => (say(error.message), false),
  );
}
