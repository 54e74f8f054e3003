import { capitalised, language, t } from "../../i18n/i18n";

const notations = ["en", "fr", "de", "es", "it", "nl", "pt"];

/** The choice of the language that a text's piece letters are in. "" has it found. */
export function Letters({ value, onChange }: { value: string; onChange: (letters: string) => void }) {
  const names = new Intl.DisplayNames(language.value, { type: "language" });
  return (
    <label class="labelled-select">
      {t("page-viewer.letters")}
      <select class="input" value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        <option value="">{t("page-viewer.letters.auto")}</option>
        {notations.map((code) => (
          <option key={code} value={code}>
            {capitalised(names.of(code) ?? code)}
          </option>
        ))}
      </select>
    </label>
  );
}
