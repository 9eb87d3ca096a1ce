import type { ReactNode } from 'react';
import { rich } from '@/components/ui/rich';
import type { ListRemark } from '@/lib/core/words/import/word-list';
import { t } from '@/lib/i18n';
import { coded } from '@/lib/i18n/english';

const MOST_REMARKS = 50;

export function Remarks({
  remarks,
  onPick,
}: {
  remarks: ListRemark[];
  onPick: (line: number) => void;
}): ReactNode {
  return (
    <ul className="mt-1 flex max-h-32 flex-col gap-1 overflow-y-auto">
      {remarks.slice(0, MOST_REMARKS).map(({ line, text, reason }) => (
        <li key={line}>
          {rich(coded('words.import.remark', { line, text: text.slice(0, 30), reason }), {
            pick: (name) => (
              <button
                type="button"
                className="underline underline-offset-2"
                onClick={() => onPick(line)}
              >
                {name}
              </button>
            ),
            bdi: (start) => <bdi>{start}</bdi>,
          })}
        </li>
      ))}
      {remarks.length > MOST_REMARKS && (
        <li>{t('words.import.moreRemarks', { count: remarks.length - MOST_REMARKS })}</li>
      )}
    </ul>
  );
}
