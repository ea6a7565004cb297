import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished } from 'vitest';
import { ownSite } from './site';

/**
 * A real SMTP server on loopback. `received` holds parsed mails, each with its `envelope`.
 * `refusals` maps an address to the code that it gets, with `wording`.
 */
export async function startMailServer() {
  let server;
  let held;
  const mail = {
    port: 0,
    received: [],
    refusals: {},
    wording: 'Not here',

    async start() {
      server = new SMTPServer({
        authOptional: true,
        disabledCommands: ['STARTTLS'],
        disableReverseLookup: true,
        closeTimeout: 100,
        onMailFrom: admit,
        onRcptTo: admit,
        async onData(stream, { envelope }, done) {
          const addresses = {
            from: envelope.mailFrom.address,
            to: envelope.rcptTo.map(({ address }) => address),
          };
          mail.received.push({ ...(await simpleParser(stream)), envelope: addresses });
          await held;
          done();
        },
      });
      await once(server.listen(mail.port, '127.0.0.1'), 'listening');
      mail.port = server.server.address().port;
    },

    stop: () => new Promise((resolve) => server.close(resolve)),

    /** The server takes each mail and does not say so until the answered function is called. */
    holdAnswers() {
      let release;
      held = new Promise((resolve) => (release = resolve));
      return release;
    },

    /** Waits until this address has had that many mails, and answers the last. */
    async arrivalAt(address, count = 1) {
      const theirs = () => mail.received.filter(({ envelope }) => envelope.to.includes(address));
      await expect.poll(() => theirs().length).toBeGreaterThanOrEqual(count);
      return theirs()[count - 1];
    },
  };
  function admit({ address }, _, done) {
    const responseCode = mail.refusals[address];
    done(responseCode && Object.assign(new Error(mail.wording), { responseCode }));
  }
  await mail.start();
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
