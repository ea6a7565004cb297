import { accentShades, DEFAULT_ACCENT } from '@cairn/contracts';

/** Through the style object, which the Content-Security-Policy allows. 'initial' brings back the site's own. */
export function paintAccent(element: HTMLElement | null, colour: string | null) {
  for (const [name, shade] of Object.entries(accentShades(colour ?? DEFAULT_ACCENT))) {
    element?.style.setProperty(name, colour ? shade : 'initial');
  }
}
