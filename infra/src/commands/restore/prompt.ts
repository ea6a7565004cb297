import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { SetupError } from '@cairn/runtime';

/**
 * Asks for secrets, which on a command line would reach the shell's history and the list of processes. A terminal does
 * not show the answers. Without one, each is a line of standard input.
 */
export function openPrompt(signal?: AbortSignal) {
  const isTerminal = Boolean(process.stdin.isTTY);
  const output = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({
    input: process.stdin,
    output,
    terminal: isTerminal,
    historySize: 0,
    signal,
  });
  reader.on('SIGINT', () => process.kill(process.pid, 'SIGINT'));
  const lines = reader[Symbol.asyncIterator]();

  return {
    isTerminal,
    close: () => reader.close(),
    async ask(label: string) {
      process.stderr.write(`${label}${isTerminal ? ' (typing is hidden)' : ''}: `);
      const line = await lines.next();
      process.stderr.write('\n');
      if (line.done) throw new SetupError(`${label} was not given. Type it when asked, or pipe it in.`);
      return line.value.trim();
    },
  };
}

export type Prompt = ReturnType<typeof openPrompt>;
