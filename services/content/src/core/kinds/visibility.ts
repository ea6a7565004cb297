import { canSee, visibilities, type Audience, type Viewer } from '@cairn/contracts';
import type { Query } from '@cairn/runtime';
import { choiceField, fixedField } from './fields';

/** For the site's own work, such as a job, which may read any record. */
export const THE_SITE: Viewer = { audience: 'board' };

/** Keeps the rows whose `visibility` admits this viewer. */
export function whereVisible<Rows extends Query>(
  query: Rows,
  { audience = 'public' }: Viewer,
  table?: string,
) {
  const column = table ? `${table}.visibility` : 'visibility';
  if (audience === 'board') return query;
  return query.whereRaw(audience === 'owners' ? `${column} <> 'board'` : `${column} = 'public'`) as Rows;
}

export const seesDrafts = ({ permissions }: Viewer) => permissions?.includes('content') ?? false;

/** The board sees a list that is meant for residents as an owner does. */
export const asResident = ({ audience }: Viewer): Viewer => ({
  audience: audience === 'board' ? 'owners' : audience,
});

/** The parts of a `Table` that follow from a `visibility` column. */
export const byVisibility = {
  isPublic: ({ visibility }: { visibility: Audience }) => visibility === 'public',
  isAllowed: ({ visibility }: { visibility: Audience }, viewer: Viewer) => canSee(viewer, visibility),
};

/** Bringing back earlier words never shows them to more people. */
export const visibilityField = fixedField(choiceField('Who can see this', visibilities));
