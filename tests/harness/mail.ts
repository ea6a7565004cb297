import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { ownSite, useSite } from './site';

/**
 * A real SMTP server on loopback. `received` holds parsed mails, each with its `envelope`.
 * `refusals` maps an address to the code that it gets, with `wording`.
 */
export async function openMailServer() {
  let server;
  const holds = {};
  const mail = {
    port: 0,
    received: [],
    refusals: {},
    wording: 'Not here',
    /** How many senders are waiting for an answer. */
    keptWaiting: 0,

    async start() {
      server = new SMTPServer({
        authOptional: true,
        disabledCommands: ['STARTTLS'],
        disableReverseLookup: true,
        closeTimeout: 100,
        onMailFrom: admit,
        onRcptTo: (...question) => hesitate('recipient').then(() => admit(...question)),
        async onData(stream, { envelope }, done) {
          const addresses = {
            from: envelope.mailFrom.address,
            to: envelope.rcptTo.map(({ address }) => address),
          };
          // A sender may be killed before the mail's end.
          const parsed = await simpleParser(stream).catch(done);
          if (!parsed) return;
          mail.received.push({ ...parsed, envelope: addresses });
          await hesitate('mail');
          done();
        },
      });
      // A sender that is killed resets its connection.
      server.on('error', () => undefined);
      await once(server.listen(mail.port, '127.0.0.1'), 'listening');
      mail.port = server.server.address().port;
    },

    stop: () => new Promise((resolve) => server.close(resolve)),

    /** Until the answered function is called, it takes each 'mail' without saying so, or stops at the 'recipient'. */
    holdAnswers(step = 'mail') {
      let release;
      holds[step] = new Promise((resolve) => (release = resolve));
      return release;
    },

    /** Waits until this address has had that many mails, and answers the last. */
    async arrivalAt(address, count = 1) {
      const theirs = () => mail.received.filter(({ envelope }) => envelope.to.includes(address));
      await expect.poll(() => theirs().length).toBeGreaterThanOrEqual(count);
      return theirs()[count - 1];
    },
  };
  async function hesitate(step) {
    if (!holds[step]) return;
    mail.keptWaiting += 1;
    await holds[step];
    mail.keptWaiting -= 1;
  }
  function admit({ address }, _, done) {
    const responseCode = mail.refusals[address];
    done(responseCode && Object.assign(new Error(mail.wording), { responseCode }));
  }
  await mail.start();
  return mail;
}

/** A mail server for this one test. */
export async function startMailServer() {
  const mail = await openMailServer();
  onTestFinished(mail.stop);
  return mail;
}

/** A site for this one test, with a mail server. `settings` is as for `ownSite`. The server accepts no `login`. */
export async function siteWithMail({ settings = {}, login = '', ...options } = {}) {
  const mail = await startMailServer();
  const withMail = async (defaults) => ({
    SMTP_URL: `smtp://${login}127.0.0.1:${mail.port}`,
    MAIL_FROM: 'site@example.org',
    ...(typeof settings === 'function' ? await settings(defaults) : settings),
  });
  return { mail, site: await ownSite({ ...options, settings: withMail }) };
}

/** One site and its mail server for the tests of a file. */
export function useSiteWithMail(settings = {}) {
  let server;
  const site = useSite({
    async settings() {
      server = await openMailServer();
      return { SMTP_URL: `smtp://127.0.0.1:${server.port}`, MAIL_FROM: 'site@example.org', ...settings };
    },
  });
  beforeAll(() => void (site.mail = server));
  afterAll(() => server?.stop());
  return site;
}
