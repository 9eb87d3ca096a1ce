import { Newspaper, PanelRight, Play, SpellCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ModelWait } from '@/components/models/model-wait';
import { ReadingButtons } from '@/components/reading/reading-buttons';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/layout';
import { FailureNotice } from '@/components/ui/notice';
import { themeText } from '@/lib/content/scene-texts';
import type { Profile } from '@/lib/core/profile';
import type { Theme } from '@/lib/core/theme';
import { t, textOf } from '@/lib/i18n';
import { hasOfflineTutor } from '@/lib/languages/scripted-scenes';
import { useHasModel, useAppState } from '@/lib/panel/app-state';
import {
  checkMyWriting,
  helpMeRead,
  openAparte,
  startPageRoleplay,
  startRoleplay,
  talkAboutPage,
  useThemes,
  type PopupTab,
} from '@/lib/panel/popup/popup-actions';
import { inTitleOrder, taughtName } from '@/lib/panel/shown-names';
import { useAction } from '@/lib/panel/use-action';
import { WhereItGoes } from '@/components/writing/where-it-goes';

function ThemeList({
  busy,
  onPick,
}: {
  busy: boolean;
  onPick: (themeId: string) => void;
}): ReactNode {
  const titleOf = (theme: Theme): string => textOf(themeText(theme, 'title'));
  const themes = inTitleOrder(useThemes(), titleOf);
  return (
    <div role="group" aria-label={t('quick.themes')} className="grid grid-cols-2 gap-x-2">
      {themes.map((theme) => (
        <Button
          key={theme.id}
          look="quiet"
          size="small"
          disabled={busy}
          className="justify-start! text-start text-ink!"
          onClick={() => onPick(theme.id)}
        >
          {titleOf(theme)}
        </Button>
      ))}
    </div>
  );
}

function QuickStart({ profile, tab }: { profile: Profile; tab: PopupTab }): ReactNode {
  const hasModel = useHasModel();
  const [showsThemes, setShowsThemes] = useState(false);
  const { busy, failure, run, stop } = useAction();
  const start = (work: (signal: AbortSignal) => Promise<void>): void => void (busy || run(work));
  const playTheme = (themeId: string | null): void =>
    start((signal) => startRoleplay(profile.id, { kind: 'theme', themeId }, signal));

  if (!hasModel && !hasOfflineTutor(profile.language)) {
    return <p className="text-sm text-muted">{t('quick.needsModel')}</p>;
  }
  return (
    <>
      <Button icon={Play} busy={busy} onClick={() => playTheme(null)}>
        {t('quick.start')}
      </Button>
      <div className="flex flex-wrap gap-2 *:flex-1 *:px-1 *:whitespace-nowrap">
        <Button
          size="small"
          aria-expanded={showsThemes}
          onClick={() => setShowsThemes(!showsThemes)}
        >
          {t('quick.pickTheme')}
        </Button>
        <Button
          size="small"
          onClick={() => start((signal) => startRoleplay(profile.id, { kind: 'saved' }, signal))}
        >
          {t('quick.myWords')}
        </Button>
        <Button
          size="small"
          disabled={!hasModel}
          onClick={() => start((signal) => startPageRoleplay(profile.id, tab, signal))}
        >
          {t('quick.pageWords')}
        </Button>
      </div>
      <FailureNotice failure={failure} />
      {busy && <ModelWait onStop={stop} />}
      {showsThemes && <ThemeList busy={busy} onPick={playTheme} />}
      <p role="status" className="text-xs text-muted">
        {busy
          ? t('quick.choosing')
          : hasModel
            ? t('quick.sendsMainText')
            : t('quick.withNoModel', { language: taughtName(profile.language) })}
      </p>
    </>
  );
}

export function PopupHome({ tab }: { tab: PopupTab }): ReactNode {
  const profile = useAppState((state) => state.profile);
  const { failure, run } = useAction();
  return (
    <main className="flex flex-col gap-4 p-4">
      <div className="flex items-center justify-between">
        <h1 className="font-serif text-xl">{t('common.name')}</h1>
        {profile && (
          <Button
            look="quiet"
            size="small"
            icon={PanelRight}
            className="-me-2"
            onClick={() => void run(() => openAparte(tab))}
          >
            {t('quick.open')}
          </Button>
        )}
      </div>
      {!profile && (
        <>
          <p className="text-sm">{t('quick.welcome')}</p>
          <Button look="primary" icon={PanelRight} onClick={() => void run(() => openAparte(tab))}>
            {t('quick.open')}
          </Button>
        </>
      )}
      <Button
        look={profile ? 'primary' : 'secondary'}
        icon={Newspaper}
        onClick={() => void run(() => talkAboutPage(tab))}
      >
        {t('page.talk')}
      </Button>
      {profile && (
        <div className="-mt-2 grid grid-cols-2 gap-2 wrap-anywhere">
          <ReadingButtons onRead={() => void run(() => helpMeRead(tab))} />
        </div>
      )}
      <div className="-mt-2 flex flex-col gap-1">
        <Button
          icon={SpellCheck}
          onClick={() => void run(() => checkMyWriting(tab, Boolean(profile)))}
        >
          {t('writing.title')}
        </Button>
        {profile && (
          <p className="text-xs text-muted">
            {t('writing.readsField')} <WhereItGoes />
          </p>
        )}
      </div>
      <FailureNotice failure={failure} />
      {profile && (
        <Section title={t('quick.heading')}>
          <QuickStart {...{ profile, tab }} />
        </Section>
      )}
    </main>
  );
}
