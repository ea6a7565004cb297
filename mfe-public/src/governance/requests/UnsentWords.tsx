import { useActionData } from 'react-router-dom';
import type { Typing } from '../../core/forms/useDraft';
import { listFields } from './send';

export const useTyped = () => useActionData<{ typed?: Typing } | null>()?.typed ?? {};

/** With no script, a form may be gone by the time that it is sent. Its words can then at least be copied. */
export function UnsentWords() {
  const typed = useTyped();
  const words = [
    typed.text,
    ...listFields(typed, 'answer').map(([, answer]) => answer),
    typed.location,
  ].filter(Boolean);
  return (
    words.length > 0 && <p className="notice plain-text">{['This was not sent:', ...words].join('\n\n')}</p>
  );
}
