import type { ReactNode } from 'react';
import { t } from '@/lib/i18n';
import { Field } from './fields';

interface LongTextFieldProps {
  label: string;
  hint?: string;
  placeholder?: string;
  rows: number;
  /** Longer text is kept and named as too long, where `maxLength` would cut a paste short unseen. */
  limit: number;
  value: string;
  onChange: (text: string) => void;
}

export function LongTextField({
  label,
  hint,
  limit,
  onChange,
  ...box
}: LongTextFieldProps): ReactNode {
  const excess = box.value.trim().length - limit;
  return (
    <Field {...{ label, hint }}>
      {(wiring) => (
        <>
          <textarea
            {...wiring}
            {...box}
            dir="auto"
            data-limit={limit}
            aria-invalid={excess > 0}
            onChange={(event) => onChange(event.target.value)}
            className="control resize-none"
          />
          {excess > 0 && (
            <p role="alert" className="text-xs text-danger">
              {t('common.tooLongBy', { excess, most: limit })}
            </p>
          )}
        </>
      )}
    </Field>
  );
}
