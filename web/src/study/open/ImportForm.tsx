import "./open.css";
import { FileUp } from "lucide-preact";
import { useId } from "preact/hooks";
import { call } from "../../api/call";
import { useAction } from "../../api/useAction";
import { useInfo } from "../../api/info";
import { useTitle } from "../../app/router";
import { usePlace } from "../../app/place";
import { t } from "../../i18n/i18n";
import { Letters } from "../analysis/Letters";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { analyse } from "../analysis/address";
import { Choosers } from "../collection/Choosers";
import { dragging } from "../collection/drop";
import { importFiles } from "../collection/importing";

/** Takes a game as text. Files, and a text of several games, go to the collection. */
export function ImportForm() {
  useTitle(t("page-viewer.title"));
  const id = useId();
  const { run, busy, error } = useAction();
  const [draft, setDraft] = usePlace("draft", { text: "", letters: "", encoding: "" });
  const open = (text: string, typed = false) =>
    run(async () => {
      const { only, has_moves } = await call("readPasted", { letters: draft.letters, body: new Blob([text]) });
      if (only) analyse(only, { keep: typed && has_moves });
      else importFiles([new File([text], t("page-viewer.paste.name"))], { letters: draft.letters });
    });
  const encodings = useInfo().data?.encodings ?? [];
  return (
    <form
      class="page stack viewer-import"
      onSubmit={(event) => {
        event.preventDefault();
        open(draft.text, true);
      }}
    >
      <h1>{t("page-viewer.title")}</h1>
      <p class="prose muted">{t("page-viewer.lead")}</p>
      <Problem error={error} />
      <div>
        <label class="field-label" for={`${id}-text`}>
          {t("page-viewer.paste")}
        </label>
        <textarea
          id={`${id}-text`}
          class="input input-code"
          rows={6}
          spellcheck={false}
          autocapitalize="off"
          placeholder={t("page-viewer.paste.example")}
          autoCorrect="off"
          value={draft.text}
          onInput={({ currentTarget }) => setDraft({ ...draft, text: currentTarget.value })}
        />
      </div>
      <div class="row">
        <Button type="submit" variant="primary" aria-busy={busy}>
          {t("page-viewer.open")}
        </Button>
        <Button variant="quiet" onClick={() => open(t("page-viewer.sample.pgn"))}>
          {t("page-viewer.sample")}
        </Button>
      </div>
      <div class="viewer-drop" data-dragging={dragging.value}>
        <FileUp size={32} strokeWidth={1.4} />
        <h2>{t("page-viewer.drop")}</h2>
        <Choosers reading={draft} />
        <p class="field-hint">{t("page-viewer.drop.hint")}</p>
      </div>
      <div class="row viewer-reading">
        <Letters value={draft.letters} onChange={(letters) => setDraft({ ...draft, letters })} />
        <label class="labelled-select">
          {t("page-viewer.encoding")}
          <select class="input" onChange={({ currentTarget }) => setDraft({ ...draft, encoding: currentTarget.value })}>
            <option value="">{t("page-viewer.encoding.default")}</option>
            {encodings.map((name) => (
              <option key={name} selected={name === draft.encoding}>
                {name}
              </option>
            ))}
          </select>
        </label>
      </div>
    </form>
  );
}
