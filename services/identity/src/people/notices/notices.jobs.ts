import type { Jobs, Runtime, SendMail } from '@cairn/runtime';
import { NOTICES } from '../../core/tables';
import { noticeMail } from './notices.mail';
import type { NoticeRow } from './notices.store';

export function noticeJobs({ config, database, log }: Runtime, sendMail: SendMail): Jobs {
  const notices = () => database<NoticeRow>(NOTICES);

  return {
    'account-notice.mail': async ({ recordId }, caller) => {
      const notice = await notices().where('id', recordId).first();
      if (!notice) return;
      const { state } = await sendMail(noticeMail(notice, config.publicUrl));
      if (state === 'refused') log.warn(caller, 'The mail server refused a notice about an account');
      await notices().where({ id: notice.id }).delete();
    },

    'bin.empty': async () => {
      await notices().whereRaw(`"createdAt" < now() - interval '30 days'`).delete();
    },
  };
}
