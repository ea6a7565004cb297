import { setUpTesseract } from '@cairn/infra/local/tesseract-program';
import { findChromium } from './chromium';
import { findDovecot } from './dovecot';
import { startSeaweed } from './seaweed';
import { startServers } from './servers';

export default async function setUp({ provide }) {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const say = (line) => console.log(line);
  provide('chromium', await findChromium(say));

  const hasTesseract = await setUpTesseract({ say });
  if (!hasTesseract && process.env.CI) throw new Error('CI must read scans, and Tesseract could not be had.');
  provide('hasTesseract', hasTesseract);

  provide('dovecot', await findDovecot(say));

  const seaweed = await startSeaweed(say);
  if (!seaweed && process.env.CI)
    throw new Error('CI must run the S3 tests, and SeaweedFS could not be had.');
  provide('s3Settings', seaweed?.settings);

  const servers = await startServers(say).catch(async (error) => {
    await seaweed?.stop();
    throw error;
  });
  provide('servers', { databaseUrl: servers.databaseUrl, redisUrl: servers.redisUrl });

  return async () => {
    await Promise.all([servers.stop(), seaweed?.stop()]);
  };
}
