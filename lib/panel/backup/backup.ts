import { hasModelConnection } from '@/lib/core/backup/restore';
import { AparteError } from '@/lib/core/errors';
import { settingsSchema, type TutorChoice } from '@/lib/core/settings';
import type { Loss } from '@/lib/export/backup/format';
import { addsAnything, planRestore, type RestorePlan } from '@/lib/export/backup/plan';
import { readBackup } from '@/lib/export/backup/read';
import { writeBackup } from '@/lib/export/backup/write';
import { fileName } from '@/lib/export/dates';
import { JSON_MIME_TYPE, MAX_FILE_BYTES, MAX_FILE_MB } from '@/lib/export/json-file';
import { coded } from '@/lib/i18n/english';
import { settingsDocument } from '@/lib/storage/documents';
import { useAppState } from '../app-state';
import { downloadFile } from '../download';
import { reader } from '../reader';
import { carryOut, type Supervision } from './carry-out';
import { useJustRestored } from './notices';

/** Returns the file's name. */
export async function saveBackup(): Promise<string> {
  const now = new Date();
  const file = new Blob([await writeBackup(reader, now)]);
  const name = fileName('backup', 'json', now);
  downloadFile(name, JSON_MIME_TYPE, [file]);
  if (file.size > MAX_FILE_BYTES) {
    throw new AparteError('too_large', coded('backup.savedTooLarge', { megabytes: MAX_FILE_MB }));
  }
  return name;
}

export interface RestorePreview {
  createdAt: string;
  plan: RestorePlan;
  losses: Loss[];
  keepsModel: boolean;
  /** The models that the restore would choose. */
  models: Exclude<TutorChoice, { kind: 'offline' }>[];
}

/** Reads and checks a file, and changes nothing. */
export async function previewRestore(file: Blob): Promise<RestorePreview> {
  const backup = await readBackup(file);
  const keepsModel = hasModelConnection(useAppState.getState().settings);
  const { tutor, verifier } =
    settingsSchema.safeParse(backup.settings[settingsDocument.key]).data ?? {};
  const models = [tutor, verifier].flatMap((choice) =>
    choice && choice.kind !== 'offline' && !keepsModel ? [choice] : [],
  );
  return {
    createdAt: backup.createdAt,
    losses: backup.losses,
    plan: await planRestore(reader, backup),
    keepsModel,
    models,
  };
}

export async function restoreBackup(
  { plan, losses }: RestorePreview,
  supervision: Supervision,
): Promise<void> {
  await carryOut(plan, supervision);
  useJustRestored.setState({
    hasAdded: addsAnything(plan),
    wasDamaged: losses.length > 0,
    hasErased: plan.forgetsMore.size > 0,
    hasSettings: Object.keys(plan.ending.settings).length > 0,
    staysForgotten: plan.staysForgotten.size > 0,
  });
}
