import { practisePage } from '@/lib/engine/page/practise-page';
import { startPageScene } from '@/lib/engine/page/start-page-scene';
import type { Ports } from '@/lib/engine/ports';
import { startQuickRoleplay } from '@/lib/engine/quick/start-quick-roleplay';
import { explainWord } from '@/lib/engine/words/explain-word';
import { importList, importWords } from '@/lib/engine/words/import-words';
import { restoreWords } from '@/lib/engine/words/restore-words';
import { saveWords } from '@/lib/engine/words/save-words';
import { keepImport, undoImport } from '@/lib/engine/words/undo-import';
import { deleteWords, editWord } from '@/lib/engine/words/word-list';
import type { HandlersFor } from '@/lib/messaging/define';
import type { wordRequests } from '@/lib/messaging/requests/words';

export function wordHandlers(ports: Ports): HandlersFor<typeof wordRequests> {
  return {
    'words.save': ({ profileId, words }) =>
      ports.store.transact((transaction) => saveWords(ports, transaction, profileId, words)),
    'words.import': (input) => importWords(ports, input),
    'words.importList': (input) => importList(ports, input),
    'words.undoImport': (input) => undoImport(ports, input),
    'words.keepImport': (input) => keepImport(ports, input),
    'words.edit': (input) => editWord(ports, input),
    'words.delete': (input) => deleteWords(ports, input),
    'words.restore': (input) => restoreWords(ports, input),
    'words.explain': (input) => explainWord(ports, input),
    'page.start': (input) => startPageScene(ports, input),
    'page.gaps': (input) => practisePage(ports, input),
    'quick.start': (input) => startQuickRoleplay(ports, input),
  };
}
