import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { readConfig, describeError, SetupError } from '@cairn/runtime';
import { decodeUnicode } from '@cairn/runtime/decode-text';

function readEnvFile(path: string) {
  try {
    // PowerShell writes UTF-16, and Notepad a byte-order mark.
    return parseEnv(decodeUnicode(readFileSync(path))) as Record<string, string>;
  } catch (error) {
    throw new SetupError(`${path} could not be read: ${describeError(error)}`);
  }
}

/** The environment wins over `.env`, except where it is empty. */
export function loadConfig(environment = process.env, envFile = '.env') {
  const set = Object.entries(environment).filter(([, value]) => value?.trim());
  return readConfig({ ...(existsSync(envFile) && readEnvFile(envFile)), ...Object.fromEntries(set) });
}
