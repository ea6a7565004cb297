import { eventScopes } from '@cairn/contracts';
import { RadioField } from '@cairn/ui';
import type { ComponentProps } from 'react';

export function ScopeField(props: Omit<ComponentProps<typeof RadioField>, 'options'>) {
  return (
    <div className="radios-stacked">
      <RadioField {...props} options={eventScopes} />
    </div>
  );
}
