/** The site's own green, as in tokens.css. */
export const DEFAULT_ACCENT = '#1f4d36';

type Rgb = number[];

const parseHex = (colour: string): Rgb => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
const toHex = (rgb: Rgb) => `#${rgb.map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`;

/** As WCAG defines it. Contrast depends on nothing else. */
function getLuminance(rgb: Rgb) {
  const [red = 0, green = 0, blue = 0] = rgb.map((part) =>
    part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Keeps the color's hue, clamps its luminance to a range, and caps its saturation at `vividness`. */
function shade(colour: string, [least, most]: [number, number], vividness = 1) {
  const rgb = parseHex(colour);
  const middle = (Math.max(...rgb) + Math.min(...rgb)) / 2;
  const roomAt = (lightness: number) => Math.min(lightness, 255 - lightness);
  const reach = Math.max(roomAt(middle), (Math.max(...rgb) - middle) / vividness) || 1;
  const at = (lightness: number) =>
    rgb.map((part) => lightness + ((part - middle) / reach) * roomAt(lightness));

  const wanted = Math.min(Math.max(getLuminance(rgb), least), most);
  let lightness = 0;
  for (let step = 128; step > 0.01; step /= 2) {
    if (lightness + step <= 255 && getLuminance(at(lightness + step)) <= wanted) lightness += step;
  }
  return toHex(at(lightness));
}

/** For media with no dark scheme: readable on paper, and as a background for white text. */
export const safeAccent = (colour?: string | null) => shade(colour ?? DEFAULT_ACCENT, [0, 0.125]);

/**
 * The shades that tokens.css derives from an association's color. Each is clamped so that every token pair meets WCAG
 * AA. A color that is already dark enough for text is unchanged.
 */
export const accentShades = (colour: string) => ({
  '--own': safeAccent(colour),
  '--own-tint': shade(colour, [0.82, 0.82], 0.45),
  '--own-middle': shade(colour, [0.22, 0.22], 0.22),
  '--own-ground': shade(colour, [0.01, 0.06], 0.6),
  '--own-dark': shade(colour, [0.5, 0.7], 0.7),
  '--own-dark-tint': shade(colour, [0.038, 0.038], 0.3),
  '--own-dark-middle': shade(colour, [0.055, 0.055], 0.25),
  '--own-dark-ground': shade(colour, [0.026, 0.026], 0.35),
});
