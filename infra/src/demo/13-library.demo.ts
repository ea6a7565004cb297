import { administrator, type Actor, type LibraryDetails } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';
import { dayFromNow } from './days';
import { writePdf } from './pdf';
import { sendTo } from './steps';

type Version = Partial<LibraryDetails> & { daysOld: number; paragraphs: string[] };

const MEMBERSHIP = 'Article 1. Every owner of a lot is a member, and each lot has one vote.';
const PARKING = 'Do not park on the road from November 1 to April 15. The plow needs its whole width.';

/** Each document's versions, oldest first. */
const library: (Pick<LibraryDetails, 'title' | 'kind'> & { versions: Version[] })[] = [
  {
    title: 'Bylaws',
    kind: 'bylaws',
    versions: [
      {
        daysOld: 10_400,
        paragraphs: [MEMBERSHIP, 'Article 2. A quorum is half of the lots, present in person.'],
      },
      {
        daysOld: 4300,
        paragraphs: [MEMBERSHIP, 'Article 2. A quorum is a third of the lots, in person or by proxy.'],
      },
      {
        daysOld: 560,
        description: 'Members may now attend and vote by video.',
        paragraphs: [
          MEMBERSHIP,
          'Article 2. A quorum is a third of the lots, in person, by video or by proxy.',
        ],
      },
    ],
  },
  {
    title: 'Declaration of Covenants',
    kind: 'covenants',
    versions: [
      {
        daysOld: 10_500,
        paragraphs: [
          'No building may stand within twenty-five feet of a road or fifty feet of a creek.',
          'Roofs must be of metal or another material that does not burn.',
        ],
      },
    ],
  },
  {
    title: 'Road and Parking Rules',
    kind: 'rules',
    versions: [
      { daysOld: 1150, paragraphs: [PARKING] },
      {
        daysOld: -40,
        description: 'Adds overflow parking at the Old Depot.',
        paragraphs: [PARKING, 'Guests may park overnight at the Old Depot.'],
      },
    ],
  },
  {
    title: 'Annual Budget',
    kind: 'budget',
    versions: [
      {
        daysOld: 530,
        paragraphs: ['Dues: $96,000. Snow removal: $41,000. Roads: $30,000. Reserve: $25,000.'],
      },
      {
        daysOld: 165,
        paragraphs: ['Dues: $102,000. Snow removal: $46,000. Roads: $30,000. Reserve: $26,000.'],
      },
    ],
  },
  {
    title: 'Building Request Form',
    kind: 'form',
    versions: [
      {
        daysOld: 800,
        description: 'Send it in before you build, paint or take down a tree.',
        paragraphs: ['Owner and lot:', 'What you plan to do:', 'When the work will start:'],
      },
    ],
  },
  {
    title: 'Snow Removal Contract',
    kind: 'other',
    versions: [
      { daysOld: 90, visibility: 'board', paragraphs: ['The contractor plows at four inches of new snow.'] },
    ],
  },
];

export async function fill(runtime: Runtime, actor: Actor) {
  const api = runtime.services.as({ ...administrator, actor });
  for (const { versions, ...document } of library) {
    let versionOf: string | undefined;
    for (const { daysOld, paragraphs, ...details } of versions) {
      const effectiveOn = dayFromNow(-daysOld);
      const name = `${document.title} ${effectiveOn.slice(0, 4)}`;
      const { uploadURL, objectPath } = await api('POST /api/admin/library/upload-url', {
        body: { fileName: `${name}.pdf` },
      });
      await sendTo(runtime, uploadURL, await writePdf(name, paragraphs));
      const body = { ...document, ...details, effectiveOn, versionOf, objectPath };
      versionOf = (await api('POST /api/admin/library', { body })).id;
    }
  }
}
