/** Long enough for a browser that asks where to save. */
const DOWNLOAD_MS = 600_000;

export function downloadPdf(pdf: Blob, fileName: string) {
  const href = URL.createObjectURL(pdf);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
