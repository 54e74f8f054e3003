import { CornerDownLeft } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { useKeys } from "../../../browser/keys";
import { language, t } from "../../../i18n/i18n";
import { IconButton } from "../../../ui/Button";
import { notation } from "../preferences";
import type { Table } from "../table";

/** A typed move. Enter on the empty field presses the clock when that is due. */
export function MoveEntry({ table }: { table: Table }) {
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useKeys({ m: () => field.current?.focus() });

  const submit = (event: Event) => {
    event.preventDefault();
    const move = text.trim();
    const presser = table.game.value.must_press;
    if (move) table.play(move);
    else if (presser && table.holds(presser)) table.act("press", { side: presser });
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
