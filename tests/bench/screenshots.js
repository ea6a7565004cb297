// Takes the pictures in the README, of a fresh demo.
import { fileURLToPath } from 'node:url';
import { launchChromium } from './chromium.js';
import { newSite } from './running-site.js';

const PICTURES = [
  ['home', '/', { width: 1280, height: 800 }],
  ['calendar', '/calendar', { width: 390, height: 800 }],
];

const site = await newSite();
await site.start('demo');
const browser = await launchChromium();
for (const [name, path, viewport] of PICTURES) {
  const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
  await page.goto(site.url + path, { waitUntil: 'networkidle' });
  // The headings' font is used only if it is there in time.
  await page.reload({ waitUntil: 'networkidle' });
  await page.screenshot({ path: fileURLToPath(new URL(`../../docs/${name}.png`, import.meta.url)) });
}
await browser.close();
await site.remove();
