/** Chrome reads the file after the click has returned, and may first ask where to save it. */
const KEEP_FILE_MS = 5 * 60_000;

/** Saves a file through the browser's downloads, which needs no permission. */
export function downloadFile(name: string, mimeType: string, parts: BlobPart[]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(parts, { type: mimeType }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}
