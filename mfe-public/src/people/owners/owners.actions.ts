import { MY_LOT, toLocalPath, badInput, type OwnChanges } from '@cairn/contracts';
import { formAction } from '@cairn/ui';
import { redirectDocument } from 'react-router-dom';
import { boxName } from '../subscribers/subscription-forms';

// Each loads a whole page, so that nothing which was read before is shown after.
export const signIn = formAction(async (api, { attempt, code, email = '', next }, search) => {
  const token = search.get('token');
  if (token) {
    const link = await api('POST /api/owner-links/use', { body: { token, attempt } });
    return redirectDocument(toLocalPath(link.next, MY_LOT));
  }
  if (code !== undefined) {
    await api('POST /api/owner-codes/use', { body: { code } });
    return redirectDocument(toLocalPath(next, MY_LOT));
  }
  await api('POST /api/owner-links', { body: { email, next } });
  return null;
});

export const saveDetails = formAction(async (api, { id = '', notice, noticeWas, wasListed, ...typed }) => {
  const [isListed, showsEmail, showsPhone] = ['name', 'email', 'phone'].map(
    (part) => boxName('listing', part) in typed,
  );
  // For someone who is listed, unchecking the name is the way out.
  if (!isListed && !wasListed && (showsEmail || showsPhone))
    throw badInput({ listing: 'To list your phone or email, list your name too' });
  const listing = isListed ? { showsEmail, showsPhone } : null;
  // Only a change is sent, so that an old page cannot undo a consent or a withdrawal.
  const body = { ...typed, listing, notice: notice === noticeWas ? undefined : notice } as OwnChanges;
  await api('PUT /api/my-lot/people/:id', { params: { id }, body });
  return redirectDocument(`${MY_LOT}?saved`);
});
