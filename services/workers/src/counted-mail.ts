import { mailTries, type SendMail } from '@cairn/runtime';

export function counted(sendMail: SendMail): SendMail {
  return async (mail) => {
    try {
      const outcome = await sendMail(mail);
      mailTries.inc({ outcome: outcome.state });
      return outcome;
    } catch (error) {
      mailTries.inc({ outcome: 'failed' });
      throw error;
    }
  };
}
