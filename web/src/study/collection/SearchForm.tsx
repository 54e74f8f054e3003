import { Search as SearchIcon, SlidersHorizontal } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useId } from "preact/hooks";
import { useCall } from "../../api/useCall";
import { usePlace } from "../../app/place";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { Segmented, TextField } from "../../ui/Fields";
import { scoreOf } from "../../ui/score";
import { numeral } from "./counts";
import { imports } from "./importing";
import { asOwner } from "./kept";
import { filters, type Search } from "./search";

export interface SearchProps {
  search: Search;
  onChange: (change: Search) => void;
}

const longestText = 150;

/** What to look for. The children are more buttons. */
export function SearchForm({ search, onChange, children }: SearchProps & { children: ComponentChildren }) {
  const set = filters.filter((name) => search[name]).length;
  const [open, setOpen] = usePlace("filters", false);
  return (
    <form role="search" class="stack search-form" onSubmit={(event) => event.preventDefault()}>
      <div class="search-bar">
        <label class="search-words">
          <SearchIcon size={18} />
          <input
            type="search"
            class="input"
            aria-label={t("page-collection.search")}
            placeholder={t("page-collection.search.example")}
            value={search.words ?? ""}
            maxLength={longestText}
            autocomplete="off"
            autoCorrect="off"
            spellcheck={false}
            enterKeyHint="search"
            onInput={({ currentTarget }) => onChange({ words: currentTarget.value })}
          />
        </label>
        <Scope search={search} onChange={onChange} />
        <Button icon={SlidersHorizontal} aria-expanded={open} onClick={() => setOpen(!open)}>
          {t("page-collection.filters")}
          {set > 0 && <span class="badge">{set}</span>}
        </Button>
        {children}
      </div>
      {open && <Filters search={search} onChange={onChange} />}
    </form>
  );
}

/** All the games, or one's own. */
export function Scope({ search, onChange }: SearchProps) {
  return (
    <Segmented
      label={t("page-collection.scope")}
      hideLabel
      value={search.own ? "own" : "all"}
      options={(["all", "own"] as const).map((value) => ({ value, label: t(`page-collection.scope.${value}`) }))}
      onChange={(scope) => onChange({ own: scope === "own" || undefined })}
    />
  );
}

function Filters({ search, onChange }: SearchProps) {
  const { data, reload } = useCall("foundFiles", { body: {} }, asOwner());
  const changes = imports.value;
  useEffect(reload, [reload, changes]);
  const files = new Map(data?.files.map(({ name, games }) => [name, `${name} (${numeral(games)})`]));
  if (search.file && !files.has(search.file)) files.set(search.file, search.file);
  const results = ["1-0", "1/2-1/2", "0-1", "*"].map((result): Choice => [
    result,
    scoreOf(result) || t("page-collection.filter.unfinished"),
  ]);
  const text = (name: "white" | "black" | "opening" | "since" | "until", placeholder?: string) => (
    <TextField
      label={t(`page-collection.filter.${name}`)}
      value={search[name] ?? ""}
      placeholder={placeholder}
      maxLength={longestText}
      onInput={(value) => onChange({ [name]: value })}
    />
  );
  const choice = (name: "result" | "file", choices: Choice[]) => (
    <Select
      label={t(`page-collection.filter.${name}`)}
      choices={[["", t("page-collection.filter.any")], ...choices]}
      value={search[name] ?? ""}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
  return (
    <div class="card search-filters">
      {text("white")}
      {text("black")}
      {text("opening", t("page-collection.filter.opening.example"))}
      {choice("result", results)}
      {text("since", t("page-collection.filter.date.example"))}
      {text("until", t("page-collection.filter.date.example"))}
      {choice("file", [...files])}
    </div>
  );
}

type Choice = [value: string, label: string];

interface SelectProps {
  label: string;
  hideLabel?: boolean;
  choices: Choice[];
  value: string;
  onChange: (value: string) => void;
}

export function Select({ label, hideLabel, choices, value, onChange }: SelectProps) {
  const id = useId();
  return (
    <div class="field">
      <label class={hideLabel ? "visually-hidden" : "field-label"} for={id}>
        {label}
      </label>
      <select id={id} class="input" value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
