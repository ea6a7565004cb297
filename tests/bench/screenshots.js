// Takes the pictures in the README, of a fresh demo.
import { fileURLToPath } from 'node:url';
import { launchChromium } from './chromium.js';
import { newSite } from './running-site.js';

const PICTURES = [
  ['home', '/', { width: 1280, height: 800 }],
  ['calendar', '/calendar', { width: 390, height: 800 }],
];

/** Runs in the page, which by itself uses the headings' font only if that arrives in time. */
async function useFont() {
  const { document, FontFace } = globalThis;
  const { href } = document.querySelector('link[as=font]');
  document.fonts.add(await new FontFace('Young Serif', `url(${href})`).load());
}

const site = await newSite();
await site.start('demo');
const browser = await launchChromium();
for (const [name, path, viewport] of PICTURES) {
  const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
  await page.goto(site.url + path, { waitUntil: 'networkidle' });
  await page.evaluate(useFont);
  await page.screenshot({ path: fileURLToPath(new URL(`../../docs/${name}.png`, import.meta.url)) });
}
await browser.close();
await site.remove();
