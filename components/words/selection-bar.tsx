import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ActionDialog } from '@/components/shell/action-dialog';
import { Button } from '@/components/ui/button';
import type { SavedWord } from '@/lib/core/word';
import { t } from '@/lib/i18n';
import { CheckBox } from './check-box';

/** More than a screen of rows cannot have been looked over. */
const MOST_UNASKED = 50;

interface SelectionBarProps {
  /** What the search finds. A selected word that it hides is not deleted. */
  matching: SavedWord[];
  selected: ReadonlySet<string>;
  onChange: (selected: ReadonlySet<string>) => void;
  onDelete: (words: SavedWord[]) => void;
}

export function SelectionBar({
  matching,
  selected,
  onChange,
  onDelete,
}: SelectionBarProps): ReactNode {
  const chosen = matching.filter(({ id }) => selected.has(id));
  const [isAsking, setAsking] = useState(false);
  return (
    <div className="flex flex-wrap items-center justify-between gap-2">
      <CheckBox
        label={t('words.selectAll')}
        checked={chosen.length > 0 && chosen.length === matching.length}
        onChange={(isAll) => onChange(new Set(isAll ? matching.map(({ id }) => id) : []))}
      />
      <Button
        size="small"
        look="danger"
        icon={Trash2}
        disabled={chosen.length === 0}
        onClick={() => (chosen.length > MOST_UNASKED ? setAsking(true) : onDelete(chosen))}
      >
        {t('words.deleteSelected', { count: chosen.length })}
      </Button>
      {isAsking && (
        <ActionDialog
          title={t('words.confirmDelete', { count: chosen.length })}
          action={t('common.delete')}
          look="danger"
          onAct={async () => onDelete(chosen)}
          onClose={() => setAsking(false)}
        >
          <p className="text-sm">{t('words.confirmDeleteHint')}</p>
        </ActionDialog>
      )}
    </div>
  );
}
