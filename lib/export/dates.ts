/** Such as `aparte-backup-2026-12-25.json`, dated by the local calendar. */
export function fileName(subject: string, extension: string, now: Date): string {
  return `aparte-${subject}-${localDay(now)}.${extension}`;
}

/** `2026-12-25 09:30`, which spreadsheets read as a date in every locale. */
export function localTime(at: Date): string {
  const shifted = new Date(at.getTime() - at.getTimezoneOffset() * 60_000);
  return (shifted.toJSON() ?? '').slice(0, 16).replace('T', ' ');
}

export function localDay(at: Date): string {
  return localTime(at).slice(0, 10);
}
