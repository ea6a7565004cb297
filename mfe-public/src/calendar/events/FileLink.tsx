import { ButtonLink } from '@cairn/ui';
import type { ComponentProps } from 'react';

/** It has no `download` attribute, which would make a phone save the file and not open its calendar. */
export function FileLink(props: ComponentProps<typeof ButtonLink>) {
  return <ButtonLink reloadDocument rel="nofollow" icon="download" {...props} />;
}

export const exportPath = ({ id }: { id: string }) => `/api/events/export/${id}`;
