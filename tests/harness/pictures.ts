import sharp from 'sharp';
import { expect } from 'vitest';

/** A plain picture to finish with `.jpeg()`, `.png()` and so on. */
export const canvas = (width = 400, height = 300, background = '#1f4d36') =>
  sharp({ create: { width, height, channels: 4, background } });

export const realJpeg = () => canvas().jpeg().toBuffer();

/** The first two steps of an upload. `sent` is the answer to the PUT. */
export async function sendPicture({ board }, fileName, bytes, use?) {
  const { body } = await board.post('/api/admin/profile-images/upload-url', { fileName, use });
  return { ...body, sent: await board.send('PUT', body.uploadURL, { body: bytes }) };
}

/** Answers the path to store as a `profileImageUrl`. */
export async function addPicture(site, bytes?, use?) {
  const { uploadURL, sent } = await sendPicture(site, 'portrait.jpg', bytes ?? (await realJpeg()), use);
  expect(sent.body.message).toBeUndefined();
  return (await site.board.post('/api/admin/profile-images', { uploadURL })).body.profileImagePath;
}
