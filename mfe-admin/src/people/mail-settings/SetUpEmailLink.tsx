import { useCan } from '@cairn/ui';
import { Link } from 'react-router-dom';

/** Follows any sentence that says the site cannot send email. */
export const SetUpEmailLink = () =>
  useCan('accounts') ? <Link to="/admin/mail">Set up email.</Link> : 'An administrator can set it up.';
