import { shorten } from '@cairn/contracts';
import { createContext, useContext, useEffect } from 'react';
import { useSettings } from './queries';

export interface Meta {
  title: string;
  /** The title without the site's name after it. */
  heading: string;
  description?: string;
  status: number;
}

/** The server provides this, to write the page's head and choose its status. */
export const MetaListener = createContext<((meta: Meta) => void) | null>(null);

export function PageMeta({ title, description, status = 200 }: Partial<Omit<Meta, 'heading'>>) {
  const { name } = useSettings();
  const fullTitle = title ? `${title} | ${name}` : name;
  useContext(MetaListener)?.({
    title: fullTitle,
    heading: title ?? name,
    description: description && shorten(description, 160),
    status,
  });
  useEffect(() => {
    document.title = fullTitle;
  }, [fullTitle]);
  return null;
}
