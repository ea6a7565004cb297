import { obtainProgram } from '@cairn/infra/local/obtain-program';
import { findPrograms } from '@cairn/infra/local/program-search';
import { describeError } from '@cairn/runtime';

/** A program from conda-forge. Without it the test is skipped, except in CI, where it fails. */
export function programFor({ skip }, name) {
  const wanted = { name, packages: { conda: name }, find: async () => findPrograms(name).at(-1) };
  return obtainProgram(wanted, { say: console.log }).catch((error) => {
    if (process.env.CI) throw error;
    skip(describeError(error));
  });
}
