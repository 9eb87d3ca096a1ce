import { History, PenLine, SpellCheck, Target, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { rankOf, SCENARIOS } from '@/lib/content/scenarios';
import { sceneText } from '@/lib/content/scene-texts';
import { readCommand } from '@/lib/core/page/panel-command';
import type { Scenario } from '@/lib/core/scenario';
import { t, textOf } from '@/lib/i18n';
import { coded } from '@/lib/i18n/english';
import { hasOfflineTutor, hasScript } from '@/lib/languages/scripted-scenes';
import { useHasModel, useProfile } from '@/lib/panel/app-state';
import { useOwnScenes } from '@/lib/panel/conversation/conversation';
import { showScreen, startScene } from '@/lib/panel/navigation';
import { askAboutCurrentTab } from '@/lib/panel/page/page-task';
import { inTitleOrder, taughtName } from '@/lib/panel/shown-names';
import { useAction } from '@/lib/panel/use-action';
import { PageStarter } from '../page/page-starter';
import { ReadingButtons } from '../reading/reading-buttons';
import { Button, IconButton } from '../ui/button';
import { deferred } from '../ui/deferred';
import { Page, Section } from '../ui/layout';
import { FailureNotice, Notice } from '../ui/notice';
import { rich } from '../ui/rich';
import { usePainted } from '../ui/use-painted';
import { FreeConversation } from './free-conversation';
import { SceneRow } from './scene-row';

const Today = deferred(async () => (await import('./today')).Today);
const GoalDialog = deferred(async () => (await import('../course/goal-dialog')).GoalDialog);
const DescribeScene = deferred(async () => (await import('./own-scene-dialogs')).DescribeScene);
const DeleteScene = deferred(async () => (await import('./own-scene-dialogs')).DeleteScene);

const SCREENFUL = 6;

function NoModelNotice(): ReactNode {
  const { language } = useProfile();
  const link = (inside: ReactNode): ReactNode => (
    <button type="button" className="link" onClick={() => showScreen('connect')}>
      {inside}
    </button>
  );
  return hasOfflineTutor(language) ? (
    <p className="text-sm text-muted">{rich(coded('scenes.offline'), { link })}</p>
  ) : (
    <Notice>
      {rich(coded('scenes.taughtByModel', { language: taughtName(language) }), { link })}
    </Notice>
  );
}

export function SceneList(): ReactNode {
  const profile = useProfile();
  const hasModel = useHasModel();
  const ownScenes = useOwnScenes(profile.id) ?? [];
  const painted = usePainted();
  const starting = useAction();
  const [describing, setDescribing] = useState<'scene' | 'goal' | null>(null);
  const [deleting, setDeleting] = useState<Scenario | null>(null);

  const playable = ({ id }: Scenario): boolean => hasModel || hasScript(profile.language, id);
  const leads = (scene: Scenario): boolean =>
    hasModel ? scene.level === profile.level : playable(scene);
  const library = inTitleOrder(SCENARIOS, (scene) => textOf(sceneText(scene, 'title')), rankOf);
  const leading = library.filter(leads);

  const describe = (what: 'scene' | 'goal'): void =>
    hasModel ? setDescribing(what) : showScreen('connect');

  function list(scenes: Scenario[], deletable = false): ReactNode {
    return (
      <ul className="card divide-y divide-line overflow-hidden">
        {scenes.map((scene) => (
          <SceneRow
            key={scene.id}
            scenario={scene}
            needsModel={!playable(scene)}
            onStart={() => {
              if (!playable(scene)) showScreen('connect');
              else if (!starting.busy) void starting.run(() => startScene(scene.id));
            }}
          >
            {deletable && (
              <IconButton
                icon={Trash2}
                label={t('scenes.own.deleteNamed', { title: scene.title })}
                className="relative"
                onClick={() => setDeleting(scene)}
              />
            )}
          </SceneRow>
        ))}
      </ul>
    );
  }

  return (
    <Page>
      <div className="flex flex-col gap-3">
        <FreeConversation />
        {painted && <Today />}
      </div>
      <div className="flex flex-col gap-2">
        <PageStarter />
        <div className="grid grid-cols-2 gap-2 wrap-anywhere max-[419px]:[&_svg]:hidden">
          <ReadingButtons onRead={() => void askAboutCurrentTab(readCommand)} />
          <Button size="small" icon={Target} onClick={() => describe('goal')}>
            {t('course.title')}
          </Button>
          <Button size="small" icon={PenLine} onClick={() => describe('scene')}>
            {t('scenes.own.title')}
          </Button>
          <Button size="small" icon={SpellCheck} onClick={() => showScreen('writing')}>
            {t('writing.title')}
          </Button>
          <Button size="small" icon={History} onClick={() => showScreen('conversations')}>
            {t('scenes.past.title')}
          </Button>
        </div>
      </div>
      {starting.failure && (
        <div className="sticky top-0 z-10">
          <FailureNotice failure={starting.failure} />
        </div>
      )}
      {ownScenes.length > 0 && (
        <Section title={t('scenes.yours')}>{list(ownScenes.toReversed(), true)}</Section>
      )}
      <Section title={t(hasModel ? 'scenes.atYourLevel' : 'scenes.choose')}>
        {!hasModel && <NoModelNotice />}
        {leading.length > 0 && list(painted ? leading : leading.slice(0, SCREENFUL))}
      </Section>
      <Section title={t(hasModel ? 'scenes.atOtherLevels' : 'scenes.withModel')}>
        {painted && list(library.filter((scene) => !leads(scene)))}
      </Section>
      {describing === 'scene' && <DescribeScene onClose={() => setDescribing(null)} />}
      {describing === 'goal' && <GoalDialog onClose={() => setDescribing(null)} />}
      {deleting && <DeleteScene scene={deleting} onClose={() => setDeleting(null)} />}
    </Page>
  );
}
