import { ArrowUp, ChevronsUp, CornerDownLeft, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/i18n";
import { Button, IconButton } from "../../ui/Button";
import type { Session } from "./session";
import { continuations, labelOf, moveAt } from "./tree";

/** A typed move, and what can be done to the one on show. */
export function MovesPane({ session }: { session: Session }) {
  const [{ record }, place] = [session.game.value, session.place.value];
  const [text, setText] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    if (text.trim()) session.edit({ action: "play", text });
    setText("");
  };
  const inVariation = place.branch > 0;
  return (
    <>
      <div class="analysis-actions">
        <Button small icon={ArrowUp} disabled={!inVariation} onClick={() => session.edit({ action: "promote" })}>
          {t("page-analysis.promote")}
        </Button>
        <Button small icon={ChevronsUp} disabled={!inVariation} onClick={() => session.edit({ action: "main-line" })}>
          {t("page-analysis.main-line")}
        </Button>
        <Button
          small
          variant="danger"
          icon={Trash2}
          disabled={!moveAt(record, place)}
          onClick={() => session.edit({ action: "delete" })}
        >
          {t("page-analysis.delete")}
        </Button>
      </div>
      <form class="analysis-entry" onSubmit={submit}>
        <input
          type="text"
          class="input"
          data-field="move"
          aria-label={t("page.entry.label")}
          placeholder={t("page.entry.examples")}
          value={text}
          autocomplete="off"
          autocapitalize="off"
          autoCorrect="off"
          spellcheck={false}
          enterkeyhint="send"
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <IconButton type="submit" icon={CornerDownLeft} label={t("page.entry.play")} />
        <Button
          small
          variant="quiet"
          title={t("page-analysis.pass.hint")}
          onClick={() => session.edit({ action: "play", moves: ["--"] })}
        >
          {t("page-analysis.pass")}
        </Button>
      </form>
    </>
  );
}

/** The list of moves has any others. */
const mostWays = 8;

/** Where the game goes on in several ways, a button for each. */
export function Fork({ session }: { session: Session }) {
  const { record } = session.game.value;
  const ways = continuations(record, session.place.value);
  if (ways.length < 2) return null;
  return (
    <div class="row analysis-fork" role="group" aria-label={t("page-analysis.fork")}>
      {ways.slice(0, mostWays).map((way) => {
        const move = moveAt(record, way);
        return (
          <Button key={way.branch} small onClick={() => session.go(way)}>
            {move && labelOf(move)}
          </Button>
        );
      })}
    </div>
  );
}
