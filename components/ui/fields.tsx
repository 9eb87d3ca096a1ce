import { useId, type ComponentProps, type ReactNode } from 'react';

interface Labelled {
  label: string;
  hint?: ReactNode;
}

interface FieldProps extends Labelled {
  className?: string;
  children: (wiring: { id: string; 'aria-describedby'?: string }) => ReactNode;
}

/** Ties a label and a hint to the control that `children` makes. */
export function Field({ label, hint, className = '', children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className={`flex min-w-0 flex-col gap-1 ${className}`}>
      <label htmlFor={id} className="text-sm font-medium">
        {label}
      </label>
      {children({ id, 'aria-describedby': hint ? `${id}hint` : undefined })}
      {hint && (
        <p id={`${id}hint`} className="text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({
  label,
  hint,
  className,
  ...rest
}: Labelled & ComponentProps<'input'>): ReactNode {
  return (
    <Field {...{ label, hint, className }}>
      {(wiring) => <input dir="auto" className="control" {...wiring} {...rest} />}
    </Field>
  );
}

interface SelectProps<Value extends string> extends Labelled {
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange: (value: Value) => void;
  className?: string;
}

export function SelectField<Value extends string>({
  value,
  options,
  onChange,
  ...field
}: SelectProps<Value>): ReactNode {
  return (
    <Field {...field}>
      {(wiring) => (
        <select
          className="control truncate"
          value={value}
          onChange={(event) => onChange(event.target.value as Value)}
          {...wiring}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface ToggleProps extends Labelled {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, hint, checked, onChange }: ToggleProps): ReactNode {
  const id = useId();
  return (
    <div className="flex items-start justify-between gap-4">
      <div className="min-w-0">
        <label htmlFor={id} className="text-sm font-medium">
          {label}
        </label>
        <p id={`${id}hint`} className="text-xs text-muted">
          {hint}
        </p>
      </div>
      <button
        id={id}
        type="button"
        role="switch"
        aria-checked={checked}
        aria-describedby={`${id}hint`}
        onClick={() => onChange(!checked)}
        className={`flex h-6 w-10 shrink-0 rounded-full p-1 ${checked ? 'justify-end bg-accent' : 'bg-edge'}`}
      >
        <span className="size-4 rounded-full bg-card" />
      </button>
    </div>
  );
}
