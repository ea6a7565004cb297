import { mkdir, realpath, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Account } from './launch';
import { obtainProgram } from './obtain-program';
import { isProgram, findPrograms, readVersion } from './program-search';
import type { Progress } from './progress';

const OLDEST_MAJOR = 14;
const PREFERRED_MAJOR = 17;
const NO_CLUSTER_SETTING = '/etc/postgresql-common/createcluster.d/cairn.conf';

/** The folder of Postgres's programs. Existing data opens only with the `major` version that made it. */
export function obtainPostgres(major: number | undefined, account: Account | undefined, progress: Progress) {
  const apt = major ? `postgresql-${major}` : 'postgresql';
  return obtainProgram(
    {
      name: major ? `Postgres ${major} (the version that made this data folder)` : 'Postgres',
      packages: {
        conda: `postgresql=${major ?? PREFERRED_MAJOR}`,
        apt: { name: apt, withoutService: (install) => withoutSystemCluster(() => install(apt)) },
        brew: [`postgresql@${major ?? PREFERRED_MAJOR}`],
      },
      async find() {
        for (const link of findPrograms('postgres')) {
          const program = await realpath(link);
          const found = Number(/\(PostgreSQL\) (\d+)/.exec(await readVersion(program, account))?.[1]);
          const suits = major ? found === major : found >= OLDEST_MAJOR;
          if (suits && isProgram(join(dirname(program), 'initdb'))) return dirname(program);
        }
        return undefined;
      },
    },
    progress,
  );
}

/** Debian's package makes and starts a system-wide database unless this setting is in place. */
async function withoutSystemCluster(install: () => Promise<void>) {
  await mkdir(dirname(NO_CLUSTER_SETTING), { recursive: true });
  await writeFile(NO_CLUSTER_SETTING, 'create_main_cluster = false\n');
  await install().finally(() => rm(NO_CLUSTER_SETTING, { force: true }));
}
