import { useMemo, useState } from 'react';
import { AparteError } from '@/lib/core/errors';
import {
  MAX_LIST_BYTES,
  openListFile,
  textOfFile,
  type Encoding,
  type ListFile,
} from '@/lib/core/words/import/decode';
import { withPlainBreaks } from '@/lib/core/words/import/rows';
import type { ListChoices, WordList } from '@/lib/core/words/import/word-list';
import { coded } from '@/lib/i18n/english';
import { useProfile } from '../app-state';
import { wholeText, windowAt, withShown, type ListWindow } from './list-window';
import { useReadList } from './use-read-list';

/** The file that the text came from, and which of its encodings it was read in. */
export interface Source {
  file: ListFile;
  encoding: Encoding | undefined;
  isText: boolean;
}

export interface ListDraft {
  window: ListWindow;
  edit: (shown: string) => void;
  showLine: (line: number) => ListWindow;
  clear: () => void;
  /** Puts a file's text in the box, where a faulty line can be mended. */
  loadFile: (file: File) => Promise<void>;
  source: Source | null;
  setEncoding: (encoding: Encoding | undefined) => void;
  choices: ListChoices;
  choose: (choices: ListChoices) => void;
  list: WordList | null;
  /** The list still shows an earlier text. */
  isStale: boolean;
}

/** A word list on its way in, read again as it is edited. */
export function useListDraft(): ListDraft {
  const { language, explanationLanguage } = useProfile();
  const [window, setWindow] = useState(() => windowAt('', 1));
  const [source, setSource] = useState<Source | null>(null);
  const [choices, setChoices] = useState<ListChoices>({});
  const text = useMemo(() => wholeText(window), [window]);

  function show(file: ListFile, encoding: Encoding | undefined): void {
    const decoded = textOfFile(file, encoding);
    setSource({ file, encoding, isText: decoded !== null });
    setWindow(windowAt(withPlainBreaks(decoded ?? ''), 1));
  }

  async function loadFile(chosen: File): Promise<void> {
    if (chosen.size > MAX_LIST_BYTES) {
      const megabytes = MAX_LIST_BYTES / 1_000_000;
      throw new AparteError('too_large', coded('words.import.tooLarge', { megabytes }));
    }
    const bytes = new Uint8Array(await chosen.arrayBuffer());
    const file = openListFile(bytes, [language, explanationLanguage]);
    if (textOfFile(file, undefined)?.trim() === '') {
      throw new AparteError('bad_file', coded('words.import.emptyFile'));
    }
    setChoices({});
    show(file, file.encodings[0]);
  }

  function clear(): void {
    setWindow(windowAt('', 1));
    setSource(null);
    setChoices({});
  }

  return {
    window,
    edit(shown) {
      if (window.before + shown + window.after === '') clear();
      else setWindow(withShown(window, shown));
    },
    showLine(line) {
      const moved = windowAt(text, line);
      setWindow(moved);
      return moved;
    },
    clear,
    loadFile,
    source,
    setEncoding: (encoding) => source && show(source.file, encoding),
    choices,
    choose: (more) => setChoices({ ...choices, ...more }),
    ...useReadList(text, choices),
  };
}
