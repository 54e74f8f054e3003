import { ArrowLeftRight, CircleHelp, Ellipsis, Microscope, MonitorSmartphone } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { useKeys } from "../../browser/keys";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { IconButton } from "../../ui/Button";
import { Confirmation } from "../../ui/Confirmation";
import { Checkbox, TextField } from "../../ui/Fields";
import { Link } from "../../ui/Link";
import type { BoardResult, EventBoard, EventRound } from "../../wire.gen";
import { folded } from "../shared/folded";
import { analyseBoard, wasPlayed } from "./analysis";
import { BoardDialog, SwapDialog } from "./BoardDialog";
import { PlayerName } from "./PlayerName";
import type { Followed } from "./useEvent";
import type { Results } from "./useResults";
import { WhyDialog } from "./Why";
import { describeAbsence, inPoints, playerIn, resultSigns, usualResults } from "./wording";

type Props = Followed & { results: Results; number: number; round: EventRound };

type Open =
  { kind: "board" | "why" | "swap"; player: number } | { kind: "correct"; player: number; result: BoardResult };

/** With more boards than this, there is a field to find one. */
const fewBoards = 12;

/** A round's boards. An arbiter enters a result with one tap, or with one key for the board that is marked. */
export function Boards(props: Props) {
  const { event, results, number, round } = props;
  const [open, setOpen] = useState<Open>();
  const [sought, setSought] = useState("");
  const [marked, setMarked] = useState<number>();
  // The boards that had no result when they were asked for. They stay, so that no row moves under a finger.
  const [lacking, setLacking] = useState<number[]>();
  const list = useRef<HTMLOListElement>(null);
  const search = useRef<HTMLFormElement>(null);
  const label = (id: number) => playerIn(event, id).label;
  const shown = round.boards.filter(
    ({ white, black }, i) =>
      (!lacking || lacking.includes(white)) &&
      (Number(sought)
        ? Number(sought) === i + 1
        : [white, black].some((id) => folded(label(id)).includes(folded(sought)))),
  );
  const awaitsArbiter = (board: EventBoard) => !results.of(number, board).result && !board.awaited;
  const current = shown.find(({ white }) => white === marked) ?? shown.find(awaitsArbiter);

  const mark = (board: EventBoard | undefined) => {
    setMarked(board?.white);
    if (board) list.current?.querySelector<HTMLElement>(`[data-white="${board.white}"]`)?.focus();
  };
  const store = (board: EventBoard, result: BoardResult) => {
    results.enter(number, board, result);
    announce(`${label(board.white)} – ${label(board.black)} ${resultSigns[result] || t("page-club.result.cleared")}`);
  };
  const enter = (board: EventBoard, result: BoardResult) => {
    const present = results.of(number, board).result;
    setOpen(undefined);
    if (result === present) return;
    if (board.awaited || (present && number < event.rounds.length))
      setOpen({ kind: "correct", player: board.white, result });
    else store(board, result);
  };
  const type = (result: BoardResult) => () => {
    if (!current) return;
    enter(current, result);
    // Slips come in any order: the number of a board, Enter, its result, and the next number.
    if (sought && shown.length === 1) search.current?.querySelector("input")?.select();
    else mark(result ? shown.slice(shown.indexOf(current) + 1).find(awaitsArbiter) : current);
  };
  const step = (by: number) => () => mark(current ? (shown[shown.indexOf(current) + by] ?? current) : shown[0]);
  // On a French keyboard, the keys of 1 and 0 give & and à.
  const [white, draw, black] = usualResults.map(type);
  const keys = { 1: white, "&": white, "=": draw, 5: draw, 0: black, à: black, "+": type("+/-"), "-": type("-/+") };
  useKeys(event.desk ? { ...keys, Delete: type(""), Backspace: type(""), ArrowDown: step(1), ArrowUp: step(-1) } : {});

  const seated = new Set(round.boards.flatMap((board) => [board.white, board.black]));
  const others = event.players
    .filter(({ id, withdrawn }) => !seated.has(id) && !(withdrawn && withdrawn <= number))
    .toSorted((a, b) => Number(round.left_over.includes(b.id)) - Number(round.left_over.includes(a.id)));
  const opened = round.boards.find((board) => board.white === open?.player);
  const close = () => setOpen(undefined);
  const side = (board: EventBoard, color: "white" | "black") => (
    <span class="board-player" data-side={color}>
      <PlayerName player={playerIn(event, board[color])} />{" "}
      {number > 1 && <small>{inPoints(playerIn(event, board[color]).scores[number - 1])}</small>}
    </span>
  );
  return (
    <>
      {round.boards.length > fewBoards && (
        <form
          class="club-options club-search"
          role="search"
          ref={search}
          onSubmit={(submitted) => {
            submitted.preventDefault();
            mark(current ?? shown[0]);
          }}
        >
          <TextField label={t("page-club.find")} value={sought} onInput={setSought} />
          {event.desk && (
            <Checkbox
              label={t("page-club.missing.only")}
              checked={lacking !== undefined}
              onChange={(only) =>
                setLacking(
                  only ? round.boards.filter((b) => !results.of(number, b).result).map((b) => b.white) : undefined,
                )
              }
            />
          )}
        </form>
      )}
      <ol class="boards" ref={list} data-desk={event.desk && ""}>
        {shown.map((board) => {
          const { result, saved } = results.of(number, board);
          const Board = round.boards.indexOf(board) + 1;
          const names = { Board, White: label(board.white), Black: label(board.black) };
          return (
            <li
              key={board.white}
              tabIndex={-1}
              aria-label={t("page-club.board.named", names)}
              data-white={board.white}
              data-current={board === current}
              data-saved={saved}
              onFocusIn={() => setMarked(board.white)}
            >
              <span class="club-number">
                {Board}
                {board.on_screens && <ScreenMark board={board} />}
              </span>
              {side(board, "white")}
              {event.desk ? (
                <span class="board-results" role="group" aria-label={t("page-club.board.result", { Board })}>
                  {usualResults.map((usual) => (
                    <button
                      key={usual}
                      type="button"
                      aria-pressed={usual === result}
                      onClick={() => enter(board, usual)}
                    >
                      {resultSigns[usual]}
                    </button>
                  ))}
                  {result && !usualResults.some((usual) => usual === result) && <strong>{resultSigns[result]}</strong>}
                </span>
              ) : (
                <strong class="board-results">{resultSigns[result] || "–"}</strong>
              )}
              {side(board, "black")}
              <span class="board-more">
                {!event.desk && wasPlayed(board) && (
                  <IconButton
                    icon={Microscope}
                    label={t("page-club.board.analyse-of", { Board })}
                    onClick={() => analyseBoard({ event, number, board })}
                  />
                )}
                <IconButton
                  icon={event.desk ? Ellipsis : CircleHelp}
                  label={t(event.desk ? "page-club.board.more" : "page-club.board.why", { Board })}
                  onClick={() => setOpen({ kind: event.desk ? "board" : "why", player: board.white })}
                />
              </span>
              {board.game && !board.awaited && !result && <p class="field-error">{t("page-club.board.called-off")}</p>}
            </li>
          );
        })}
      </ol>
      {others.length > 0 && !Number(sought) && (
        <ul class="club-list">
          {others.map((player) => (
            <li key={player.id}>
              <div>
                <strong>
                  <PlayerName player={player} />
                </strong>{" "}
                <span class="muted">{describeAbsence(event, number, player)}</span>
              </div>
              {event.desk && event.system === "swiss" && (
                <IconButton
                  icon={ArrowLeftRight}
                  label={t("page-club.swap.player", { Name: player.label })}
                  onClick={() => setOpen({ kind: "swap", player: player.id })}
                />
              )}
              {round.left_over.includes(player.id) && (
                <IconButton
                  icon={CircleHelp}
                  label={t("page-club.why.player", { Name: player.label })}
                  onClick={() => setOpen({ kind: "why", player: player.id })}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {event.desk && <p class="field-hint for-keyboards">{t("page-club.keys")}</p>}
      {open?.kind === "why" && <WhyDialog event={event} round={number} player={open.player} onClose={close} />}
      {open?.kind === "swap" && <SwapDialog {...props} player={open.player} onClose={close} />}
      {open?.kind === "board" && opened && (
        <BoardDialog
          {...props}
          board={{ ...opened, result: results.of(number, opened).result }}
          onResult={(result) => enter(opened, result)}
          onOpen={(kind) => setOpen({ kind, player: opened.white })}
          onClose={close}
        />
      )}
      {open?.kind === "correct" && opened?.awaited && (
        <Confirmation
          title={t("page-club.overrule.title")}
          text={t("page-club.overrule.text", {
            White: label(opened.white),
            Black: label(opened.black),
            New: resultSigns[open.result],
          })}
          confirm={t("page-club.overrule.confirm")}
          onConfirm={() => store(opened, open.result)}
          onClose={close}
        />
      )}
      {open?.kind === "correct" && opened && !opened.awaited && (
        <Confirmation
          title={t("page-club.correct.title", { Round: number })}
          text={t("page-club.correct.text", {
            White: label(opened.white),
            Black: label(opened.black),
            Old: resultSigns[opened.result],
            New: resultSigns[open.result] || t("page-club.result.cleared"),
          })}
          confirm={t("page-club.correct.confirm")}
          onConfirm={() => store(opened, open.result)}
          onClose={close}
        />
      )}
    </>
  );
}

function ScreenMark({ board }: { board: EventBoard }) {
  const mark = <MonitorSmartphone size={16} role="img" aria-hidden={false} aria-label={t("page-club.on-screens")} />;
  return board.game ? <Link href={`/game/${board.game}`}>{mark}</Link> : mark;
}
