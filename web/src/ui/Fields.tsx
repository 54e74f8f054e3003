import "./controls.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface SegmentedProps<T> {
  label: string;
  hideLabel?: boolean;
  options: { value: T; label: ComponentChildren }[];
  value: T;
  onChange: (value: T) => void;
  /** A line under the options, such as what the chosen one means. */
  hint?: ComponentChildren;
}

/** One choice among a few, all in view. */
export function Segmented<T extends string | number>({
  label,
  hideLabel,
  options,
  value,
  onChange,
  hint,
}: SegmentedProps<T>) {
  const name = useId();
  return (
    <fieldset class="field" aria-describedby={hint ? `${name}-hint` : undefined}>
      <legend class={hideLabel ? "visually-hidden" : "field-label"}>{label}</legend>
      <div class="segmented">
        {options.map((option) => (
          <label key={option.value}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {hint && (
        <p class="field-hint" id={`${name}-hint`}>
          {hint}
        </p>
      )}
    </fieldset>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  hint?: string;
  error?: string;
  placeholder?: string;
  maxLength?: number;
  required?: boolean;
  autofocus?: boolean;
  /** For FEN, clocks and other codes: fixed pitch, with no spelling help. */
  code?: boolean;
}

export function TextField({ label, value, onInput, hint, error, code, ...rest }: TextFieldProps) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <input
        id={id}
        type="text"
        class={code ? "input input-code" : "input"}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
        autocomplete="off"
        autocapitalize={code ? "off" : undefined}
        spellcheck={false}
        aria-invalid={error !== undefined}
        aria-describedby={note && `${id}-note`}
        {...rest}
      />
      {note && (
        <p id={`${id}-note`} class={error ? "field-error" : "field-hint"} role={error ? "alert" : undefined}>
          {note}
        </p>
      )}
    </div>
  );
}

interface CheckboxProps {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, hint, checked, disabled, onChange }: CheckboxProps) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <span class="field-hint"> {hint}</span>}
      </span>
    </label>
  );
}
