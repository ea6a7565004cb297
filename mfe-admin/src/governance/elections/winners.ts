import { foldName, type Api, type BoardMember } from '@cairn/contracts';
import { getVoteDay } from '../votes/describe';

/** Those whom a sealed vote elected. Any other vote has none yet. */
export async function readWinners(api: Api, id: string) {
  const vote = await api('GET /api/admin/votes/:id', { params: { id } });
  if (vote.state !== 'sealed') return undefined;
  const { questions } = await api('GET /api/admin/votes/:id/result', { params: { id } });
  const names = [...new Set(questions.flatMap(({ elected }) => elected ?? []))];
  return { id, title: vote.title, heldOn: getVoteDay(vote), names };
}
export type Winners = NonNullable<Awaited<ReturnType<typeof readWinners>>>;

/** The form's values for them. A sitting member begins a new term, and anyone else joins. */
export function toWinnerValues({ heldOn, names }: Winners, sitting: BoardMember[]) {
  const values: Record<string, string> = { heldOn };
  let newcomers = 0;
  for (const name of names) {
    const member = sitting.find((one) => foldName(one.name) === foldName(name));
    if (member) {
      values[`outcome:${member.id}`] = 'elected';
      continue;
    }
    const [firstName = '', ...rest] = name.split(' ');
    values[`firstName:${newcomers}`] = firstName;
    values[`lastName:${newcomers}`] = rest.join(' ');
    values[`position:${newcomers}`] = 'Board Member';
    newcomers += 1;
  }
  return { ...values, newcomers: String(newcomers) };
}
