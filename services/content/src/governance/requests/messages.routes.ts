import { randomUUID } from 'node:crypto';
import { badInput, mapPage, OTHER_KIND, type messageRoutes } from '@cairn/contracts';
import { failingJobs, type Handlers, type Runtime } from '@cairn/runtime';
import { createBoardStore } from '../../people';
import { getKind } from '../request-kinds/request-kinds.store';
import { openRequest } from './asking';
import { eraseMessage } from './erasing';
import { presentMessage } from './messages.presenter';
import { listMessages, retryMessage } from './messages.store';
import { writeRequests } from './requests.table';

export function messageHandlers({ database }: Runtime): Handlers<keyof typeof messageRoutes> {
  const board = createBoardStore(database);

  async function findMember(id: string) {
    const member = await board.findActive(id);
    if (!member)
      throw badInput({ memberId: 'That person is not on the board. Please write to the board instead' });
    return member;
  }

  return {
    async 'POST /api/contact-board-member'({ caller, body }) {
      const { senderName: name, senderEmail: email, subject, message, memberId, website } = body;
      const member = memberId ? await findMember(memberId) : undefined;
      const memberName = member?.email ? member.name : null;
      // `website` is a honeypot. Bots get the normal response.
      if (website) return { id: randomUUID(), memberName };
      const asker = { name, email, ...(member && { assigneeId: null }) };
      const words = { subject, message, memberId, memberName: member?.name };
      const { id } = await writeRequests(database, caller, async (writer) =>
        openRequest(writer, await getKind(writer.transaction, OTHER_KIND), asker, words, {
          mailsLink: false,
        }),
      );
      return { id, memberName };
    },

    'GET /api/admin/messages': async ({ query }) => {
      const page = await listMessages(database, query);
      const failures = await failingJobs(
        database,
        page.items.map(({ id }) => id),
      );
      return mapPage(page, (row) => presentMessage(row, failures));
    },

    'POST /api/admin/messages/:id/retry': async ({ caller, params }) =>
      presentMessage(await retryMessage(database, caller, params.id)),

    'DELETE /api/admin/messages/:id': ({ caller, params }) => eraseMessage(database, caller, params.id),
  };
}
