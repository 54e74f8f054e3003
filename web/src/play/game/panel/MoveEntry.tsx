import { CornerDownLeft } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { useKeys } from "../../../browser/keys";
import { language, t } from "../../../i18n/i18n";
import { IconButton } from "../../../ui/Button";
import { notation } from "../preferences";
import type { GameSession } from "../session";

/** A typed move. Enter on the empty field presses the clock when that is due. */
export function MoveEntry({ session }: { session: GameSession }) {
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useKeys({ m: () => field.current?.focus() });

  const submit = (event: Event) => {
    event.preventDefault();
    const move = text.trim();
    if (move) session.play(move);
    else session.pressIfDue();
    setText("");
  };

  return (
    <form class="move-entry" onSubmit={submit}>
      <input
        ref={field}
        class="input"
        aria-label={t("page.entry.label")}
        placeholder={t(notation.value === language.value ? "page.entry.examples" : "page.entry.label")}
        value={text}
        maxLength={24}
        autocomplete="off"
        autocapitalize="off"
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="send"
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <IconButton type="submit" icon={CornerDownLeft} label={t("page.entry.play")} />
    </form>
  );
}
