import { isApiError, type Api, type FieldErrors } from '@cairn/contracts';
import {
  createContext,
  data,
  useActionData,
  useNavigation,
  type ActionFunction,
  type RouterContextProvider,
} from 'react-router-dom';

export const apiContext = createContext<Api>();

type Form = Record<string, string>;

interface Refusal {
  message: string;
  fields?: FieldErrors;
  typed: Form;
}

/** A form that works with no JavaScript: the server runs the action when the browser cannot. */
export function formAction(
  submit: (api: Api, form: Form, search: URLSearchParams) => Promise<object | null>,
): ActionFunction<Readonly<RouterContextProvider>> {
  // A second press can land before the button is drawn as busy. On the server, each request has its own `Api`.
  const sending = new WeakMap<Api, ReturnType<typeof submit>>();
  return async ({ request, context }) => {
    const api = context.get(apiContext);
    const form = Object.fromEntries(await request.formData()) as Form;
    try {
      const sent =
        sending.get(api) ??
        submit(api, form, new URL(request.url).searchParams).finally(() => sending.delete(api));
      sending.set(api, sent);
      return await sent;
    } catch (error) {
      if (!isApiError(error)) throw error;
      const refusal: Refusal = {
        message: error.message,
        fields: error.fields,
        typed: { ...form, password: '' },
      };
      return data(refusal, error.status);
    }
  };
}

/** How the last attempt went, and the props that put its typing and errors back in each field. */
export function useFormAction() {
  const refusal = useActionData<(Partial<Refusal> & Pick<Refusal, 'typed'>) | null>();
  return {
    problem: refusal?.message === undefined ? undefined : (refusal as Refusal),
    /** The action returned null. Unlike a redirect's URL, that reaches only whoever sent the form. */
    isDone: refusal === null,
    isSending: useNavigation().state !== 'idle',
    field: (name: string) => ({ name, defaultValue: refusal?.typed[name], error: refusal?.fields?.[name] }),
  };
}
