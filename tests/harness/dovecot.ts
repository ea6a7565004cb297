import { execFileSync } from 'node:child_process';
import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from '@cairn/infra/local/launch';
import { obtainProgram } from '@cairn/infra/local/obtain-program';
import { changeOwner } from '@cairn/infra/local/postgres-account';
import { isProgram, isRoot, onPath, readVersion } from '@cairn/infra/local/program-search';
import { describeError } from '@cairn/runtime';
import { ImapFlow } from 'imapflow';
import { reservePort } from './ports';

const USERNAME = 'board@example.org';

/** Debian's package would start a mail server for the whole machine, now and at each boot. */
async function withoutService(install) {
  await mkdir('/etc/systemd/system', { recursive: true });
  for (const unit of ['dovecot.service', 'dovecot.socket']) {
    await rm(`/etc/systemd/system/${unit}`, { force: true });
    await symlink('/dev/null', `/etc/systemd/system/${unit}`);
  }
  await install('dovecot-imapd');
}

/** Version 2.4 has other settings. */
async function find() {
  for (const program of [...onPath('dovecot'), '/usr/sbin/dovecot'].filter(isProgram))
    if ((await readVersion(program)).startsWith('2.3.')) return program;
}

/** The program, installed first if need be. Without it the tests are skipped, except in CI, where they fail. */
export function findDovecot(say) {
  const packages = { apt: { name: 'dovecot-imapd', withoutService } };
  return obtainProgram({ name: 'Dovecot 2.3', packages, find }, { say }).catch((error) => {
    if (process.env.CI) throw error;
    say(describeError(error));
  });
}

// The global set-up loads this file, and cannot import Vitest's own.
async function until(isSo) {
  while (!(await isSo())) await sleep(25);
}

/** All of it runs as one account that is not root. */
function findAccount() {
  const ask = (flag) =>
    execFileSync('id', [flag, ...(isRoot() ? ['dovecot'] : [])], { encoding: 'utf8' }).trim();
  return { user: ask('-un'), group: ask('-gn'), uid: Number(ask('-u')), gid: Number(ask('-g')) };
}

const writeSettings = (folder, { user, group, uid, gid }, { port, tlsPort, password, certificate }) => `
base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = /dev/stderr
protocols = imap
listen = 127.0.0.1
default_internal_user = ${user}
default_internal_group = ${group}
default_login_user = ${user}
first_valid_uid = 1
auth_failure_delay = 0
mail_fsync = never
mail_location = maildir:${folder}/mail
${certificate ? `ssl_cert = <${folder}/tls.pem\nssl_key = <${folder}/tls.pem` : 'ssl = no'}
passdb {
  driver = static
  args = password=${password}
}
userdb {
  driver = static
  args = uid=${uid} gid=${gid} home=${folder}
}
namespace inbox {
  inbox = yes
  mailbox Spam {
    auto = create
    special_use = \\Junk
  }
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${port}
  }
  inet_listener imaps {
    port = ${certificate ? tlsPort : 0}
  }
}
`;

/** A real IMAP server on loopback with one mailbox, in a folder of its own. */
export async function openMailbox(program, { password = 'spruce%and@fir', certificate } = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'cairn-imap-'));
  const account = findAccount();
  const ids = isRoot() ? { uid: account.uid, gid: account.gid } : undefined;
  if (certificate) await writeFile(join(folder, 'tls.pem'), certificate);
  await changeOwner(folder, ids);
  let child;

  async function visit(work) {
    const auth = { user: USERNAME, pass: mailbox.password };
    const client = new ImapFlow({
      host: '127.0.0.1',
      port: mailbox.port,
      doSTARTTLS: false,
      auth,
      logger: false,
    });
    client.on('error', () => undefined);
    try {
      await client.connect();
      return await work(client);
    } finally {
      client.close();
    }
  }

  const isListening = () => visit(() => true).catch(({ code }) => code !== 'ECONNREFUSED');

  const mailbox = {
    password,
    certificate,
    port: await reservePort(),
    tlsPort: await reservePort(),
    certificateFile: join(folder, 'tls.pem'),

    /** What the board would enter for it. */
    details: (changes) => ({
      ...{ username: USERNAME, password: mailbox.password },
      ...{ host: '127.0.0.1', port: mailbox.port, security: 'none' },
      ...changes,
    }),

    async start() {
      const file = join(folder, 'dovecot.conf');
      // In a setting, a percent sign starts a variable.
      await writeFile(
        file,
        writeSettings(folder, account, { ...mailbox, password: mailbox.password.replaceAll('%', '%%') }),
        { mode: 0o644 },
      );
      child = await launch({ program, args: ['-F', '-c', file], logFile: join(folder, 'log'), account: ids });
      await until(async () => !child.running() || (await isListening()));
      if (!child.running()) throw new Error(`Dovecot ended: ${await child.output()}`);
    },

    // Its orderly shutdown takes a second, and leaves nothing that a start needs.
    async stop() {
      await child?.stop('SIGKILL');
      await until(async () => !(await isListening()));
      await rm(join(folder, 'run'), { recursive: true, force: true, maxRetries: 5 });
    },

    async close() {
      await mailbox.stop();
      await rm(folder, { recursive: true, force: true, maxRetries: 5 });
    },

    /** Puts these mails in a folder, unread. */
    deliver: (mails, { folder = 'INBOX' } = {}) =>
      visit(async (client) => {
        for (const mail of mails) await client.append(folder, mail.replace(/\r?\n/g, '\r\n'));
      }),

    /** The flags of each mail in the inbox, apart from \Recent. */
    listFlags: () =>
      visit(async (client) => {
        await client.mailboxOpen('INBOX', { readOnly: true });
        const mails = await client.fetchAll('1:*', { flags: true });
        return mails.map(({ flags }) => [...flags].filter((flag) => flag !== '\\Recent'));
      }),
  };
  await mailbox.start();
  return mailbox;
}
