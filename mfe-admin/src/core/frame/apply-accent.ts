import { accentShades, DEFAULT_ACCENT } from '@cairn/contracts';

/** Uses the style object, which the Content-Security-Policy allows. 'initial' restores the default. */
export function applyAccent(element: HTMLElement | null, colour: string | null) {
  for (const [name, shade] of Object.entries(accentShades(colour ?? DEFAULT_ACCENT))) {
    element?.style.setProperty(name, colour ? shade : 'initial');
  }
}
