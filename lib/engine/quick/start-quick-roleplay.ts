import { themeText } from '@/lib/content/scene-texts';
import type { ConversationRef } from '@/lib/core/conversation';
import { shortTitle } from '@/lib/core/page/excerpt';
import { labelOf } from '@/lib/core/page/label';
import { webAddress } from '@/lib/core/page/page-text';
import type { Profile, Surface } from '@/lib/core/profile';
import {
  PAGE_WORDS_STAGE,
  QUICK_WORD_COUNT,
  quickScene,
  quickSceneId,
  SAVED_WORDS_STAGE,
  type QuickStage,
  type QuickWord,
} from '@/lib/core/quick/scene';
import type { WordSource } from '@/lib/core/quick/word-source';
import type { PageLink } from '@/lib/core/scenario';
import type { Theme } from '@/lib/core/theme';
import { NO_USAGE, type Usage } from '@/lib/core/usage';
import { wordKey, type NewWord } from '@/lib/core/word';
import { hasOfflineTutor } from '@/lib/languages/scripted-scenes';
import { findThemeScript } from '@/lib/languages/theme-scripts';
import { startConversation } from '../conversation/start';
import { requireProfile } from '../lookup';
import { readMaterial } from '../page/read-material';
import type { Ports } from '../ports';
import { askForWords } from './ask-for-words';
import {
  chooseTheme,
  ownWords,
  quickWordOf,
  readPlayed,
  takeRound,
  themeWords,
} from './choose-words';

interface Cast {
  stage: QuickStage;
  words: QuickWord[];
  usage: Usage;
  page?: PageLink;
}

function stageOf(theme: Theme): QuickStage {
  return {
    ...theme,
    title: themeText(theme, 'title'),
    setting: themeText(theme, 'setting'),
    role: themeText(theme, 'role'),
  };
}

/** A page may have steered these words, and they enter the tutor's instructions. */
function labelled(entry: NewWord): QuickWord {
  const [word, lemma, meaning] = [
    labelOf(entry.word),
    labelOf(entry.lemma),
    labelOf(entry.meaning),
  ];
  return quickWordOf({ ...entry, word, lemma, meaning });
}

/** Has a model fill in what the words lack. They stay the same words, whatever it answers. */
async function completed(
  ports: Ports,
  profile: Profile,
  given: QuickWord[],
): Promise<Omit<Cast, 'stage'>> {
  const hasModel = (await ports.settings()).tutor.kind !== 'offline';
  // An offline tutor's dictionary knows the forms, so complete words start at once.
  const isComplete =
    hasOfflineTutor(profile.language) && given.every(({ meaning }) => meaning !== '');
  if (!hasModel || isComplete) return { words: given, usage: NO_USAGE };

  const { words, usage } = await askForWords(ports, profile, 'given', {
    words: given.map(({ word }) => word),
  });
  const keyOf = ({ word }: QuickWord): string => wordKey(word, profile.language);
  const merged = given.map((own) => {
    const found = words.find((word) => keyOf(word) === keyOf(own)) ?? own;
    const forms = [...new Set([...own.forms, ...found.forms])];
    return { ...own, meaning: own.meaning || found.meaning, hint: own.hint || found.hint, forms };
  });
  return { words: merged, usage };
}

async function cast(ports: Ports, profile: Profile, source: WordSource): Promise<Cast> {
  if (source.kind === 'page') {
    const { title, url, excerpt } = await readMaterial(ports, source.page);
    const asked = await askForWords(ports, profile, 'page', { title, page: excerpt });
    return { ...asked, stage: PAGE_WORDS_STAGE, page: { title, url } };
  }

  const played = await readPlayed(ports, profile.id);
  const roundOf = (stage: QuickStage): number =>
    played.filter((id) => id === quickSceneId(stage.id)).length;
  if (source.kind === 'read') {
    const page = { title: shortTitle(source.page.title), url: webAddress(source.page.url) };
    const words = takeRound(source.words, roundOf(PAGE_WORDS_STAGE)).map(labelled);
    const found = await (words.length < QUICK_WORD_COUNT
      ? askForWords(ports, profile, 'related', { words: words.map(({ word }) => word) })
      : completed(ports, profile, words));
    return { ...found, stage: PAGE_WORDS_STAGE, page };
  }
  if (source.kind === 'saved') {
    const words = await ownWords(ports, profile.id, roundOf(SAVED_WORDS_STAGE));
    return { ...(await completed(ports, profile, words)), stage: SAVED_WORDS_STAGE };
  }

  const theme = chooseTheme(source.themeId, played);
  const stage = stageOf(theme);
  const script = findThemeScript(profile.language, theme.id);
  if (!script) {
    const material = { scene: theme.setting, ideas: takeRound(theme.ideas, roundOf(stage)) };
    return { ...(await askForWords(ports, profile, 'theme', material)), stage };
  }
  const words = themeWords(script, roundOf(stage));
  // A theme's meanings are in English, which is the last resort for anyone else.
  const own = words.map((word) =>
    profile.explanationLanguage === 'en' ? word : { ...word, meaning: '' },
  );
  const { words: explained, usage } = await completed(ports, profile, own);
  const meanings = explained.map(({ meaning }) => meaning);
  return {
    words: words.map((word, at) => ({ ...word, meaning: meanings[at] || word.meaning })),
    usage,
    stage,
  };
}

/** Picks five words, and opens a scene that needs them. */
export async function startQuickRoleplay(
  ports: Ports,
  {
    profileId,
    source,
    surface = 'popup',
  }: { profileId: string; source: WordSource; surface?: Surface },
): Promise<ConversationRef> {
  const profile = await requireProfile(ports.store, profileId);
  const { stage, words: chosen, usage, page = null } = await cast(ports, profile, source);
  const { scenario, words } = quickScene(stage, chosen, profile.level);
  return startConversation(ports, {
    profileId,
    scenario,
    origin: { kind: 'quick', words, page },
    surface,
    usage,
  });
}
