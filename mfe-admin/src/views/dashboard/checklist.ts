import type { Settings } from '@cairn/contracts';
import type { SiteState } from './dashboard.queries';

export const hasName = ({ name }: Settings) => name !== 'Community Association';

export interface Task {
  title: string;
  hint: string;
  to: string;
  isDone: boolean;
  isOptional?: boolean;
  isForAdmin?: boolean;
}

/** What a new site needs. Each is done when the site's own records say so. */
export function listTasks(state: SiteState): Task[] {
  const { settings, imports } = state;
  const tasks: Task[] = [
    {
      title: 'Set the name, email and time zone',
      hint: 'Residents need an address to write to, and every time on the site follows its zone.',
      to: '/admin/settings',
      isDone: hasName(settings) && Boolean(settings.email ?? settings.boardEmail),
    },
    {
      title: 'Move from WordPress',
      hint: 'Only if you have a WordPress site. Its posts, pages and events come across.',
      to: '/admin/wordpress',
      isDone: imports.some(({ kind, undoneAt }) => kind === 'wordpress' && !undoneAt),
      isOptional: true,
    },
    {
      title: 'Set up email',
      hint: 'Until then, no notice or alert reaches anyone’s inbox.',
      to: '/admin/mail',
      isDone: state.hasMailServer,
      isForAdmin: true,
    },
    {
      title: 'Add the board members',
      hint: 'Residents can then see who is on the board, and write to them.',
      to: '/admin/board?dialog=new',
      isDone: state.members.length > 0,
    },
    {
      title: 'Add the residents',
      hint: 'Import the list that you already keep.',
      to: '/admin/residents?dialog=import',
      isDone: state.hasResidents,
    },
    {
      title: 'Post the first announcement',
      hint: 'A short welcome makes a good one.',
      to: '/admin/announcements?dialog=new',
      isDone: state.hasAnnouncements,
    },
    {
      title: 'Schedule the next board meeting',
      hint: 'It shows on the home page. Enter it once, and it can repeat.',
      to: '/admin/events?dialog=new&id=board-meeting',
      isDone: state.hasMeetings,
    },
    {
      title: 'Invite a second person',
      hint: 'A second administrator can let you back in if you are locked out.',
      to: '/admin/users?dialog=new&id=admin',
      isDone: state.administrators > 1,
      isForAdmin: true,
    },
  ];
  return tasks.filter(({ isForAdmin }) => state.isAdmin || !isForAdmin);
}

export const isFinished = (tasks: Task[]) => tasks.every(({ isDone, isOptional }) => isDone || isOptional);
