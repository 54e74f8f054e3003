import "./sheet.css";
import { Scissors } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { turnOf } from "../../board/position";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import type { EditedRecord, SheetMove } from "../../wire.gen";
import { Letters } from "./Letters";
import type { Session } from "./session";
import { startPlace } from "./tree";

function movesOf({ sheet, record }: EditedRecord): SheetMove[] {
  return sheet?.moves ?? (record.branches[0]?.moves ?? []).map(({ ply }) => ({ ...ply, text: ply.san }));
}

/** The empty cell that follows the last move. */
function blankAfter(last: SheetMove | undefined, fen: string): SheetMove {
  if (!last) return { text: "", number: Number(fen.split(" ")[5] ?? 1), side: turnOf(fen) };
  return last.side === "white"
    ? { ...last, text: "", side: "black" }
    : { text: "", number: last.number + 1, side: "white" };
}

/** The main line as a scoresheet, legal or not, of which each cell can be typed over. */
export function SheetPane({ session, onType }: { session: Session; onType: () => void }) {
  const [game, place] = [session.game.value, session.place.value];
  const { sheet, record } = game;
  const moves = movesOf(game);
  const legal = record.branches[0]?.moves.length ?? 0;
  const doubted = sheet?.repairs[0]?.move;
  const stateOf = (index: number) => {
    if (index === moves.length) return undefined;
    return index === legal ? "refused" : index === doubted ? "doubtful" : index > legal ? "unread" : undefined;
  };
  // On a sheet with an error, the board shows the position before a cell, so that its move can be played there.
  const ahead = sheet ? 0 : 1;
  const box = useRef<HTMLDivElement>(null);
  const marked = sheet && (doubted ?? legal);
  useLayoutEffect(() => {
    if (box.current?.contains(document.activeElement)) return;
    const cell = box.current?.querySelectorAll("input")[marked ?? session.place.peek().moves];
    box.current?.scrollTo(0, cell ? cell.offsetTop - cell.offsetHeight : 0);
  }, [marked, session]);

  const write = (index: number, text: string) => {
    onType();
    session.edit((now) => ({ action: "write", text, index: index === moves.length ? movesOf(now).length : index }));
  };
  return (
    <>
      <div ref={box} class="sheet" role="group" aria-label={t("page-analysis.tab.sheet")}>
        {[...moves, blankAfter(moves.at(-1), record.fen)].map((move, index) => (
          <Cell
            key={index === moves.length ? "blank" : index}
            move={move}
            numbered={move.side === "white" || index === 0}
            state={stateOf(index)}
            current={place.branch === 0 && place.moves === index + ahead}
            onEnter={() => session.go({ branch: 0, moves: index + ahead })}
            onWrite={(text) => write(index, text)}
          />
        ))}
      </div>
      <p class="field-hint">{t(sheet ? "page-analysis.sheet.mend-hint" : "page-analysis.sheet.hint")}</p>
      <details class="disclosure" open={sheet && legal >= moves.length}>
        <summary>{t("page-analysis.text")}</summary>
        <WholeText key={game.source.pgn} session={session} />
      </details>
      {sheet && record.fen && (
        <Button small icon={Scissors} onClick={() => session.edit({ action: "cut" })}>
          {t("page-analysis.cut")}
        </Button>
      )}
    </>
  );
}

interface CellProps {
  move: SheetMove;
  numbered: boolean;
  state?: "refused" | "doubtful" | "unread";
  current: boolean;
  onEnter: () => void;
  onWrite: (text: string) => void;
}

function Cell({ move, numbered, state, current, onEnter, onWrite }: CellProps) {
  const [typed, setTyped] = useState<string>();
  const commit = ({ value }: HTMLInputElement) => {
    if (typed !== undefined && value.trim() !== move.text) onWrite(value);
    setTyped(undefined);
  };
  const name = t(`page-analysis.sheet.${move.side}`, { Number: move.number });
  return (
    <>
      {numbered && <span aria-hidden="true">{move.number}</span>}
      <input
        type="text"
        data-side={move.side}
        data-state={state}
        aria-label={state && state !== "unread" ? `${name}, ${t(`page-analysis.sheet.${state}`)}` : name}
        aria-invalid={state === "refused"}
        aria-current={current}
        placeholder={move.text ? undefined : "…"}
        value={typed ?? move.text}
        autocomplete="off"
        autocapitalize="off"
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="done"
        onFocus={({ currentTarget }) => {
          currentTarget.select();
          onEnter();
        }}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onBlur={({ currentTarget }) => commit(currentTarget)}
        onKeyDown={({ key, currentTarget }) => {
          // The last cell keeps the focus, for the next move.
          if (key === "Enter" && move.text) currentTarget.blur();
          else if (key === "Enter") commit(currentTarget);
        }}
      />
    </>
  );
}

/** The game's text, for whatever the cells do not hold. */
function WholeText({ session }: { session: Session }) {
  const { source } = session.game.value;
  const [{ pgn, letters = "" }, setDraft] = useState(source);
  const submit = (event: Event) => {
    event.preventDefault();
    session.replace(() => ({ pgn, letters }), startPlace);
  };
  return (
    <form class="sheet-text" onSubmit={submit}>
      <textarea
        class="input input-code"
        rows={8}
        spellcheck={false}
        autocapitalize="off"
        aria-label={t("page-analysis.text")}
        value={pgn}
        onInput={({ currentTarget }) => setDraft({ pgn: currentTarget.value, letters })}
      />
      <div class="row">
        <Button small type="submit" variant="primary">
          {t("page-analysis.text.apply")}
        </Button>
        <Letters value={letters} onChange={(chosen) => setDraft({ pgn, letters: chosen })} />
      </div>
    </form>
  );
}
