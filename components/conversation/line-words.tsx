import { useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import type { Reading } from '@/lib/core/message';
import { splitWords } from '@/lib/core/text/segment';
import { t } from '@/lib/i18n';
import { useLearningLanguage } from '../learning/learning-text';
import { stepThrough } from '../ui/keys';

interface LineWordsProps {
  text: string;
  reading: Reading | null;
  speaker?: 'tutor';
  onWord: (word: string, start: number) => void;
}

/** The line's own text nodes, without those of its readings. */
function textNodesOf(line: HTMLElement): Text[] {
  const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement?.closest('rt')) nodes.push(walker.currentNode as Text);
  }
  return nodes;
}

function pointAt(nodes: Text[], offset: number): [Text, number] | null {
  let passed = 0;
  for (const node of nodes) {
    if (offset <= passed + node.length) return [node, offset - passed];
    passed += node.length;
  }
  return null;
}

/**
 * A line in which any word can be picked, by a click or with the arrow keys and Enter.
 * It stays one run of text, so that it reads, copies and joins its letters as a sentence.
 */
export function LineWords({ text, reading, speaker, onWord }: LineWordsProps): ReactNode {
  const language = useLearningLanguage();
  const [current, setCurrent] = useState<number | null>(null);

  function pickClicked({ currentTarget, clientX, clientY }: MouseEvent<HTMLElement>): void {
    if (getSelection()?.isCollapsed === false) return;
    const nodes = textNodesOf(currentTarget);
    const clicked = splitWords(text, language.lang).find((word) => {
      const [start, end] = [
        pointAt(nodes, word.start),
        pointAt(nodes, word.start + word.text.length),
      ];
      if (!start || !end) return false;
      const range = new Range();
      range.setStart(...start);
      range.setEnd(...end);
      return [...range.getClientRects()].some(
        (box) =>
          box.left <= clientX &&
          clientX <= box.right &&
          box.top <= clientY &&
          clientY <= box.bottom,
      );
    });
    if (clicked) onWord(clicked.text, clicked.start);
  }

  function pickByKey(event: KeyboardEvent<HTMLElement>): void {
    const words = splitWords(text, language.lang);
    const chosen = words[current ?? 0];
    if (event.key === 'Enter' && chosen) return onWord(chosen.text, chosen.start);
    const step = stepThrough(event.key, current ?? -1, words.length, language.dir === 'rtl');
    const word = step === null ? undefined : words[step];
    if (!word) return;
    event.preventDefault();
    setCurrent(step);
    const nodes = textNodesOf(event.currentTarget);
    const [start, end] = [
      pointAt(nodes, word.start),
      pointAt(nodes, word.start + word.text.length),
    ];
    if (start && end) getSelection()?.setBaseAndExtent(...start, ...end);
  }

  return (
    <p
      {...language}
      data-speaker={speaker}
      tabIndex={0}
      title={t('conversation.lookUpHint')}
      onClick={pickClicked}
      onKeyDown={pickByKey}
      onBlur={() => setCurrent(null)}
      className={`cursor-help rounded-sm font-serif text-line whitespace-pre-wrap ${reading ? 'leading-[2.2]' : ''}`}
    >
      {reading?.map((piece, position) =>
        piece.reading === null ? (
          piece.text
        ) : (
          // A line would otherwise break inside a word that has a reading.
          <ruby key={position} className="whitespace-nowrap">
            {piece.text}
            <rt dir="ltr">{piece.reading}</rt>
          </ruby>
        ),
      ) ?? text}
    </p>
  );
}
