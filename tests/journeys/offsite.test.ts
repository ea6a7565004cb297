import { expectAccessible, fillIn, follow, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { openBucket, readOffsite, toBucketDetails } from '@cairn/tests/offsite';
import { nora, ownSite } from '@cairn/tests/site';
import { identityToRecipient } from 'age-encryption';
import { expect, inject, test } from 'vitest';

test.skipIf(!inject('s3Settings'))(
  'the dashboard asks for a bucket, and an administrator prints a sheet and sends a copy',
  async () => {
    const site = await ownSite({ settings: { NIGHTLY_BACKUP: 'on' } });
    const { endpoint, bucket, accessKeyId, secretAccessKey } = toBucketDetails();
    const page = await open(site, { isSignedIn: true, viewport: PHONE, expected: [/400/] });
    await visit(page, '/admin');
    await see(page, 'No backup leaves this server.');
    await follow(page, 'Set Up Off-Site Backups');

    await fillIn(page, {
      Endpoint: endpoint,
      'Bucket name': bucket,
      'Access key ID': accessKeyId,
      'Secret access key': `${secretAccessKey}x`,
      'Current password': nora.password,
    });
    await press(page, 'Test the Bucket');
    await see(page, 'does not go with this access key ID');
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(secretAccessKey);
    await fillIn(page, { 'Secret access key': secretAccessKey });
    await press(page, 'Test the Bucket');

    await see(page, `cairn restore ${endpoint}/${bucket}`);
    await see(page, secretAccessKey);
    await see(page, /in version \d+\.\d+\.\d+ or later/);
    const margin = { top: '0.5in', right: '0.5in', bottom: '0.5in', left: '0.5in' };
    const pdf = await page.pdf({ format: 'Letter', margin });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);

    const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => dialog.message()));
    await follow(page, 'Back to Backups');
    expect(await asked).toContain('its key opens nothing');
    const key = await page.locator('.recovery-key').innerText();
    await fillIn(page, { 'Last six characters of the recovery key': 'ABCDEF' });
    await press(page, 'Turn On Off-Site Backups');
    await see(page, 'That is not how the recovery key ends');
    await expectAccessible(page);
    expect((await readOffsite(site)).saved).toBe(null);

    await fillIn(page, { 'Last six characters of the recovery key': key.slice(-6).toLowerCase() });
    await press(page, 'Turn On Off-Site Backups');
    await see(page, 'The newest copy was made less than an hour ago.');
    const { recipient } = await site.database('documents.offsite_settings').first();
    expect(recipient).toBe(await identityToRecipient(key));
    expect(await openBucket().list((await readOffsite(site)).saved.folder)).not.toEqual([]);

    await visit(page, '/admin');
    await see(page, 'The bucket’s address is this same server');
    expect(await page.getByText('No backup leaves').count()).toBe(0);
  },
);
