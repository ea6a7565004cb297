import { BaseSequencer } from 'vitest/node';

const LONG = /(every-page.*|upgrade\/upgrade|commands\/backup|apart|src\/main|fuzz|bad-input)\.test\.ts$/;

/** Vitest knows which files are slow only after a first run. One that starts last leaves a core idle. */
export class LongFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => (LONG.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}
