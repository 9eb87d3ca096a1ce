import { useRef, useState, type ReactNode } from 'react';
import type { Profile } from '@/lib/core/profile';
import { addsAnything, type Counts, type RestorePlan } from '@/lib/export/backup/plan';
import { formatDate, formatList, languageLabel, t, textOf } from '@/lib/i18n';
import { coded, joined } from '@/lib/i18n/english';
import { restoreBackup, type RestorePreview } from '@/lib/panel/backup/backup';
import { ActionDialog } from '../shell/action-dialog';
import { Notice } from '../ui/notice';
import { ProgressBar } from '../ui/progress-bar';
import { describeLosses } from './set-aside-wording';

/** Every other list belongs to memory and review. */
const NAMED_LISTS = ['corrections', 'conversations', 'words', 'scenes'] as const;

function effects(plan: RestorePlan, profileId: string): string[] {
  const { changes, staysForgotten, forgetsMore } = plan;
  const own = changes.filter((change) => change.profileId === profileId);
  const listed = (outcome: keyof Counts): string[] => {
    const totals = new Map<(typeof NAMED_LISTS)[number] | 'notes', number>();
    for (const change of own.filter((each) => each[outcome] > 0)) {
      const list = NAMED_LISTS.find((name) => name === change.list) ?? 'notes';
      totals.set(list, (totals.get(list) ?? 0) + change[outcome]);
    }
    const items = [...totals].map(([list, count]) => coded(`backup.items.${list}`, { count }));
    return items.length > 0 ? [t(`backup.preview.${outcome}`, { items })] : [];
  };
  return [
    ...(addsAnything(plan, profileId) ? [] : [t('backup.preview.nothingToAdd')]),
    ...(['added', 'updated', 'unchanged'] as const).flatMap(listed),
    ...(staysForgotten.has(profileId) ? [t('backup.preview.staysForgotten')] : []),
    ...(forgetsMore.has(profileId) ? [t('backup.preview.forgetsMore')] : []),
  ];
}

function ProfileEffects({ plan, profile }: { plan: RestorePlan; profile: Profile }): ReactNode {
  const lines = effects(plan, profile.id);
  const fate = plan.newProfileIds.includes(profile.id) ? 'new' : 'merged';
  const language = languageLabel(profile.language);
  return (
    <li className="rounded-lg bg-sunken px-3 py-2">
      <p>
        <bdi className="font-medium">{profile.name}</bdi>{' '}
        <span className="text-muted">
          ·{' '}
          {profile.name === language
            ? t(`backup.preview.${fate}`)
            : t(`backup.preview.${fate}WithLanguage`, { language })}
        </span>
      </p>
      {(lines.length > 0 ? lines : [t('backup.preview.emptyProfile')]).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </li>
  );
}

function settingsEffect({ plan, keepsModel, models }: RestorePreview): string {
  if (Object.keys(plan.ending.settings).length === 0) return '';
  if (keepsModel) return t('backup.preview.settingsKeepModel');
  if (models.length === 0) return t('backup.preview.settings');
  const names = models.map((choice) =>
    choice.kind === 'server'
      ? t('backup.preview.serverModel', { model: choice.model, host: new URL(choice.baseUrl).host })
      : t('backup.preview.builtInModel'),
  );
  return t('backup.preview.settingsAndModels', { models: formatList(names) });
}

/** Shows what a restore would do, and does it when asked. */
export function RestoreDialog({
  preview,
  onClose,
}: {
  preview: RestorePreview;
  onClose: () => void;
}): ReactNode {
  const [progress, setProgress] = useState<number | null>(null);
  const { plan, createdAt } = preview;
  const lost = describeLosses(preview.losses);
  const date = formatDate(createdAt, { dateStyle: 'long', timeStyle: 'short' });
  const assurance = plan.forgetsMore.size > 0 ? 'nothingElseLost' : 'nothingLost';
  const stop = useRef<AbortController>(null);
  function restore(): Promise<void> {
    stop.current = new AbortController();
    return restoreBackup(preview, { signal: stop.current.signal, onProgress: setProgress }).finally(
      () => setProgress(null),
    );
  }
  function close(): void {
    stop.current?.abort();
    onClose();
  }
  return (
    <ActionDialog
      title={t('backup.preview.title')}
      action={t('backup.preview.restore')}
      onAct={restore}
      onClose={close}
    >
      <div className="flex flex-col gap-3 text-sm">
        <p className="text-muted">{t('backup.preview.made', { date })}</p>
        {lost.length > 0 && (
          <Notice tone="problem">{t('backup.preview.damaged', { items: lost })}</Notice>
        )}
        <ul className="flex flex-col gap-2 empty:hidden">
          {plan.ending.profiles.map((profile) => (
            <ProfileEffects key={profile.id} {...{ plan, profile }} />
          ))}
        </ul>
        <p>{textOf(joined([coded(`backup.preview.${assurance}`), settingsEffect(preview)]))}</p>
        {progress !== null && (
          <ProgressBar aria-label={t('backup.preview.restoring')} value={progress} />
        )}
      </div>
    </ActionDialog>
  );
}
