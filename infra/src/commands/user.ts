import { accessNames, fullName, newPerson, parseInput, RESET_LINK_HOURS, userRoles } from '@cairn/contracts';
import { createRescue, type Rescue } from '@cairn/identity';
import type { Config } from '@cairn/runtime';
import { throwAsCommandError } from './refusal';
import { requireSite, withDatabase } from './with-database';

const NONE_YET = 'There are no accounts yet. Make one with: cairn user add <email> <first-name> <last-name>';

/** `prepare` validates the input before any server starts, and returns the work. The work returns lines to print. */
async function run(config: Config, prepare: () => (rescue: Rescue) => Promise<string[]>) {
  try {
    const work = prepare();
    requireSite(config);
    const lines = await withDatabase(config, (database) => work(createRescue(database, config.publicUrl)));
    console.log(lines.join('\n'));
  } catch (error) {
    throwAsCommandError(error);
  }
}

const formatLinkLines = (email: string, link: string) => [
  `Open this link to choose the password for ${email}. It works once, within ${RESET_LINK_HOURS} hours, while the site is running:`,
  `  ${link}`,
];

export const addUser = (config: Config, input: object) =>
  run(config, () => {
    const person = parseInput(newPerson, input);
    return async (rescue) => [
      `Added ${fullName(person)}.`,
      ...formatLinkLines(person.email, await rescue.add(person)),
    ];
  });

export const resetUser = (config: Config, input: string) =>
  run(config, () => {
    const { email } = parseInput(newPerson.pick({ email: true }), { email: input });
    return async (rescue) => {
      const { link, hadSecondStep } = await rescue.reset(email);
      const cleared = `Cleared the passkeys, authenticator app and recovery codes of ${email}.`;
      return [...(hadSecondStep ? [cleared] : []), ...formatLinkLines(email, link)];
    };
  });

export const listUsers = (config: Config) =>
  run(config, () => async (rescue) => {
    const users = await rescue.list();
    if (users.length === 0) return [NONE_YET];
    const width = Math.max(...users.map(({ email }) => email.length));
    return (
      users
        .map(
          (user) =>
            `${user.email.padEnd(width)}  ${accessNames[user.access].padEnd(13)}  ${userRoles[user.role].padEnd(12)}  ${fullName(user)}`,
        )
        // Names are untrusted, and may hold terminal control characters.
        .map((line) => line.replace(/\p{Cc}/gu, ' '))
    );
  });
