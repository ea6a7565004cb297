import { useState, type ComponentProps } from 'react';
import { useHydrated } from '../kit/address';
import { TextField } from './Fields';

export function PasswordField(props: Omit<ComponentProps<typeof TextField>, 'type'>) {
  const [isShown, setIsShown] = useState(false);
  return (
    <div>
      <TextField {...props} type={isShown ? 'text' : 'password'} autoCapitalize="none" spellCheck={false} />
      <label className="checkbox">
        <input
          type="checkbox"
          disabled={!useHydrated()}
          checked={isShown}
          onChange={() => setIsShown(!isShown)}
        />
        Show what I type
      </label>
    </div>
  );
}
