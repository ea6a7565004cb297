import { TextField, useHydrated } from '@cairn/ui';
import { useState, type ComponentProps } from 'react';

export function PasswordField(props: Omit<ComponentProps<typeof TextField>, 'label' | 'type'>) {
  const [isShown, setIsShown] = useState(false);
  return (
    <div>
      <TextField
        {...props}
        label="Password"
        type={isShown ? 'text' : 'password'}
        autoCapitalize="none"
        spellCheck={false}
      />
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
