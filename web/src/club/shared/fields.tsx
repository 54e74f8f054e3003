// The parts of the club's forms.
import { Upload } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useAction } from "../../api/useAction";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";

interface FormProps {
  submit: string;
  onSubmit: () => Promise<unknown>;
  /** More buttons, beside the one that submits. */
  beside?: ComponentChildren;
  children?: ComponentChildren;
}

/** A form that sends one request, and says why if that fails. */
export function Form({ submit, onSubmit, beside, children }: FormProps) {
  const { run, busy, error } = useAction();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        run(onSubmit);
      }}
    >
      {children}
      <Problem error={error} />
      <div class="row">
        <Button type="submit" variant="primary" aria-busy={busy}>
          {submit}
        </Button>
        {beside}
      </div>
    </form>
  );
}

interface FieldProps<T> {
  label: string;
  hint?: string;
  value: T;
  onChange: (value: T) => void;
}

function Labelled({
  id,
  label,
  hint,
  children,
}: {
  id: string;
  label: string;
  hint?: string;
  children: ComponentChildren;
}) {
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      {children}
      {hint && (
        <p class="field-hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

/** The attributes that tie a control to its label and its hint. */
function useControl(hint: string | undefined) {
  const id = useId();
  return { id, class: "input", "aria-describedby": hint && `${id}-hint` };
}

/** The options of one group follow each other. */
type Option<T> = [value: T, label: string, group?: string];

export function Choice<T extends string | number>(props: FieldProps<T> & { options: Option<T>[] }) {
  const { label, hint, options, value, onChange } = props;
  const optionsOf = (group?: string) =>
    options
      .filter((option) => option[2] === group)
      .map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ));
  const control = useControl(hint);
  return (
    <Labelled id={control.id} label={label} hint={hint}>
      <select
        {...control}
        value={value}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.[0] ?? value)}
      >
        {[...new Set(options.map((option) => option[2]))].map((group) =>
          group ? (
            <optgroup key={group} label={group}>
              {optionsOf(group)}
            </optgroup>
          ) : (
            optionsOf(group)
          ),
        )}
      </select>
    </Labelled>
  );
}

/** A whole number, which is blank for 0. */
export function NumberField(props: FieldProps<number> & { most: number; placeholder?: string }) {
  const { label, hint, value, onChange } = props;
  const control = useControl(hint);
  return (
    <Labelled id={control.id} label={label} hint={hint}>
      <input
        {...control}
        type="number"
        inputMode="numeric"
        min={0}
        max={props.most}
        placeholder={props.placeholder}
        value={value || ""}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber || 0)}
      />
    </Labelled>
  );
}

export function NamesField({ label, hint, value, onChange }: FieldProps<string>) {
  const control = useControl(hint);
  return (
    <Labelled id={control.id} label={label} hint={hint}>
      <textarea
        {...control}
        rows={5}
        spellcheck={false}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </Labelled>
  );
}

export function FileButton(props: { accept: string; onFile: (file: File) => void; children: string }) {
  const choose = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) props.onFile(file);
    input.value = ""; // so that the same file can be chosen again, once it is mended
  };
  return (
    <label class="button button-plain file-button">
      <Upload size={18} />
      {props.children}
      <input type="file" class="visually-hidden" accept={props.accept} onChange={(e) => choose(e.currentTarget)} />
    </label>
  );
}
