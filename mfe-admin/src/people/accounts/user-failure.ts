import { isApiError, PASSWORD_NEEDED } from '@cairn/contracts';

/** The toast of a user form that was not saved. The form's own summary names each field at fault. */
export const userFailure = (title: string) => (problem: Error) => {
  if (!isApiError(problem, 400)) return { title, description: problem.message };
  const messages = Object.values(problem.fields ?? {});
  if (messages.some((message) => /^(First name|Last name|Email) is required$/.test(message))) {
    return { title: 'Please fill all required fields' };
  }
  if (messages.includes(PASSWORD_NEEDED)) return { title: PASSWORD_NEEDED };
  return { title, description: 'Please check the form and try again.' };
};
