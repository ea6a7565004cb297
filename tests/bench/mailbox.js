import { EventEmitter, once } from 'node:events';
import { SMTPServer } from 'smtp-server';

/** An SMTP server on loopback, which emits 'mail' with each recipient. */
export async function openMailbox() {
  const mailbox = new EventEmitter();
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onData: (stream, { envelope }, done) =>
      stream.resume().on('end', () => (mailbox.emit('mail', envelope.rcptTo[0].address), done())),
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(mailbox, {
    url: `smtp://127.0.0.1:${smtp.server.address().port}`,
    close: () => smtp.close(),
  });
}
