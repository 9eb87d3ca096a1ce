import type { CorrectionRecord } from '@/lib/core/correction';
import { AparteError } from '@/lib/core/errors';
import type { Profile } from '@/lib/core/profile';
import { ANKI_MIME_TYPE } from '@/lib/export/anki';
import { correctionsToAnki, correctionsToAnyAnki, suitsAnki } from '@/lib/export/corrections/anki';
import { correctionsToCsv } from '@/lib/export/corrections/csv';
import { correctionsToJson } from '@/lib/export/corrections/json';
import { correctionsToSheet, SHEET_MIME_TYPE } from '@/lib/export/corrections/sheet';
import { CSV_MIME_TYPE } from '@/lib/export/csv';
import { fileName } from '@/lib/export/dates';
import { JSON_MIME_TYPE } from '@/lib/export/json-file';
import { coded } from '@/lib/i18n/english';
import { readAll } from '@/lib/storage/collection';
import { correctionHistory } from '@/lib/storage/correction-history';
import { applyFilter, type HistoryFilter } from '@/lib/storage/history-search';
import { downloadFile } from '../download';
import { reader } from '../reader';
import { shownConceptNames } from './concept-names';

interface Format {
  extension: string;
  mimeType: string;
  write(records: CorrectionRecord[], history: CorrectionRecord[], profile: Profile): string;
}

const FORMATS = {
  csv: { extension: 'csv', mimeType: CSV_MIME_TYPE, write: correctionsToCsv },
  anyAnki: { extension: 'txt', mimeType: ANKI_MIME_TYPE, write: correctionsToAnyAnki },
  anki: { extension: 'txt', mimeType: ANKI_MIME_TYPE, write: correctionsToAnki },
  json: { extension: 'json', mimeType: JSON_MIME_TYPE, write: correctionsToJson },
  sheet: {
    extension: 'html',
    mimeType: SHEET_MIME_TYPE,
    write: (records, history, profile) => correctionsToSheet(records, profile, new Date(), history),
  },
} satisfies Record<string, Format>;
export type ExportFormat = keyof typeof FORMATS;

export interface Exported {
  format: ExportFormat;
  name: string;
  count: number;
  leftOut: number;
}

/** Saves the records that pass the filter, oldest first. */
export async function exportHistory(
  profile: Profile,
  filter: HistoryFilter,
  format: ExportFormat,
): Promise<Exported> {
  const history = await readAll(reader, correctionHistory(profile.id));
  const matching = applyFilter(history, filter, shownConceptNames(profile.language));
  const isForAnki = format === 'anki' || format === 'anyAnki';
  const records = isForAnki ? matching.filter(suitsAnki) : matching;
  if (isForAnki && records.length === 0) {
    throw new AparteError('bad_request', coded('history.export.anki.none'));
  }
  const { extension, mimeType, write }: Format = FORMATS[format];
  const name = fileName(`corrections-${profile.language}`, extension, new Date());
  downloadFile(name, mimeType, [write(records, history, profile)]);
  return { format, name, count: records.length, leftOut: matching.length - records.length };
}
