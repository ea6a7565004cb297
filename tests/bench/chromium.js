import { chromium } from 'playwright-core';

// A whole Chromium draws its address bar while the page loads, on the same cores.
export const launchChromium = () =>
  chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium-headless-shell' });
