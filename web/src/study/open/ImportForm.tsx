import { untracked, useSignalEffect } from "@preact/signals";
import { FileUp } from "lucide-preact";
import { useId, useRef, useState } from "preact/hooks";
import { asApiError, type ApiError } from "../../api/errors";
import { useInfo } from "../../api/info";
import { useTitle } from "../../app/router";
import { usePlace } from "../../app/place";
import { t } from "../../i18n/i18n";
import { Letters } from "../analysis/Letters";
import { Button, LinkButton } from "../../ui/Button";
import { Explanation } from "../../ui/Explanation";
import { Loading } from "../../ui/States";
import { openFile } from "./file";
import { dragging, dropped } from "./drop";

/** Takes a game as a file, dropped or chosen, or as text. */
export function ImportForm() {
  useTitle(t("page-viewer.title"));
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [state, setState] = useState<{ busy?: boolean; error?: ApiError }>({});
  const [draft, setDraft] = usePlace("draft", { text: "", letters: "", encoding: "" });
  const open = (content?: Blob, typed = false) => {
    if (!content) return;
    setState({ busy: true });
    openFile(content, { ...draft, typed }).catch((error: unknown) => setState({ error: asApiError(error) }));
  };
  useSignalEffect(() => {
    const file = dropped.value;
    if (!file) return;
    dropped.value = undefined;
    untracked(() => open(file));
  });
  const encodings = useInfo().data?.encodings ?? [];
  return (
    <form
      class="page stack viewer-import"
      onSubmit={(event) => {
        event.preventDefault();
        open(new Blob([draft.text]), true);
      }}
    >
      <h1>{t("page-viewer.title")}</h1>
      <p class="prose muted">{t("page-viewer.lead")}</p>
      <div role="alert">{state.error && <Explanation tone="refusal" explanation={state.error.explanation} />}</div>
      <div class="viewer-drop" data-dragging={dragging.value}>
        {state.busy ? <Loading /> : <FileUp size={32} strokeWidth={1.4} />}
        <h2>{t("page-viewer.drop")}</h2>
        <Button onClick={() => picker.current?.click()}>{t("page-viewer.choose")}</Button>
        <p class="field-hint">{t("page-viewer.drop.hint")}</p>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            open(currentTarget.files?.[0]);
            currentTarget.value = "";
          }}
        />
      </div>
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
        <Button type="submit" variant="primary" disabled={state.busy}>
          {t("page-viewer.open")}
        </Button>
        <Button variant="quiet" onClick={() => open(new Blob([t("page-viewer.sample.pgn")]))}>
          {t("page-viewer.sample")}
        </Button>
        <LinkButton variant="quiet" href="/analysis">
          {t("page-analysis.new")}
        </LinkButton>
      </div>
      <div class="row">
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
