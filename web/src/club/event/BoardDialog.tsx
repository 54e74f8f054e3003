import { ArrowLeftRight, CircleHelp, Eye, Grid2x2, MonitorSmartphone } from "lucide-preact";
import { useState } from "preact/hooks";
import { transport } from "../../api/transport";
import { useAction } from "../../api/useAction";
import { useCall } from "../../api/useCall";
import { t } from "../../i18n/i18n";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import type { BoardResult, EventBoard, EventRound } from "../../wire.gen";
import { Choice, Form } from "../shared/fields";
import { Notes } from "../shared/Notes";
import { AnalysisButton } from "./analysis";
import type { Followed } from "./useEvent";
import { byName, describeAbsence, playerIn, resultSigns, seatIn } from "./wording";

type InRound = Followed & { number: number; round: EventRound; onClose: () => void };

interface BoardProps {
  board: EventBoard;
  onResult: (result: BoardResult) => void;
  onOpen: (kind: "why" | "swap") => void;
}

/** All that an arbiter may do with a board, besides entering one of the three usual results. */
export function BoardDialog({ event, change, number, round, board, onResult, onOpen, onClose }: InRound & BoardProps) {
  const { run, error } = useAction();
  const [white, black] = [playerIn(event, board.white).label, playerIn(event, board.black).label];
  const move = (onScreens: boolean) =>
    run(() =>
      change({ type: "move", round: number, white: board.white, black: board.black, on_screens: onScreens }).then(
        onClose,
      ),
    );
  const choice = (result: BoardResult, text = "") => (
    <Button key={result} small aria-pressed={result === board.result} onClick={() => onResult(result)}>
      <b>{resultSigns[result]}</b> {text}
    </Button>
  );
  const calledOff = board.game && !board.awaited;
  return (
    <Dialog
      title={t("page-club.board.named", { Board: seatIn(round, board.white)?.number ?? 0, White: white, Black: black })}
      onClose={onClose}
    >
      <div class="forfeits" role="group" aria-label={t("page-club.result.forfeits")}>
        {choice("+/-", t("page-club.result.forfeit", { Name: black }))}
        {choice("-/+", t("page-club.result.forfeit", { Name: white }))}
        {choice("-/-", t("page-club.result.both-forfeit"))}
        {board.result && (
          <Button small variant="danger" onClick={() => onResult("")}>
            {t("page-club.result.clear")}
          </Button>
        )}
      </div>
      <details class="disclosure">
        <summary>{t("page-club.result.penalties")}</summary>
        <div class="row">{(["1/2-0", "0-1/2", "0-0"] as const).map((result) => choice(result))}</div>
      </details>
      <hr />
      <div class="row">
        <Button small icon={CircleHelp} onClick={() => onOpen("why")}>
          {t("page-club.why.title")}
        </Button>
        {!board.result && (
          <Button small icon={ArrowLeftRight} onClick={() => onOpen("swap")}>
            {t("page-club.swap")}
          </Button>
        )}
        <AnalysisButton event={event} number={number} board={board} />
        {board.game && (
          <LinkButton small icon={Eye} href={`/game/${board.game}`}>
            {t("page-club.board.watch")}
          </LinkButton>
        )}
        {!board.result && transport.hasServer && (!board.on_screens || calledOff) && (
          <Button small icon={MonitorSmartphone} onClick={() => move(true)}>
            {t(calledOff ? "page-club.board.new-game" : "page-club.board.to-screens")}
          </Button>
        )}
        {!board.result && board.on_screens && (
          <Button small icon={Grid2x2} onClick={() => move(false)}>
            {t("page-club.board.to-wood")}
          </Button>
        )}
      </div>
      {board.awaited && <p class="field-hint">{t("page-club.board.awaited")}</p>}
      <Problem error={error} />
    </Dialog>
  );
}

/** Has two players change places, and first shows the boards that come of it, and the rules that they break. */
export function SwapDialog({ event, change, number, round, onClose, ...first }: InRound & { player: number }) {
  const pair = [first.player, seatIn(round, first.player)?.opponent].filter((id) => id !== undefined);
  const [player, setPlayer] = useState(first.player);
  const [other, setOther] = useState(0);
  const swap = { type: "swap", round: number, player, other } as const;
  const trial = useCall("tryEventChange", other > 0 && other !== player ? { id: event.id, body: swap } : null);
  const after = trial.data?.rounds[number - 1];
  const label = (id: number) => playerIn(event, id).label;
  const placeIn = (shown: EventRound, id: number) => {
    const seat = seatIn(shown, id);
    return (
      seat &&
      t("page-club.board.named", { Board: seat.number, White: label(seat.board.white), Black: label(seat.board.black) })
    );
  };
  const others = byName(event.players).filter(
    ({ id }) => id !== player && (event.system === "swiss" || pair.includes(id)),
  );
  const warnings = after?.warnings?.filter((warning) => !round.warnings?.includes(warning)) ?? [];
  const outcome = (id: number) =>
    after &&
    trial.data &&
    (placeIn(after, id) ?? `${label(id)} · ${describeAbsence(trial.data, number, playerIn(event, id))}`);
  return (
    <Dialog title={t("page-club.swap")} onClose={onClose}>
      <p class="muted">{t("page-club.swap.text")}</p>
      <div class="field-pair">
        <Choice
          label={t("page-club.swap.who")}
          value={player}
          options={pair.map((id) => [id, label(id)])}
          onChange={setPlayer}
        />
        <Choice
          label={t("page-club.swap.with")}
          value={other === player ? 0 : other}
          options={[[0, "…"], ...others.map(({ id }): [number, string] => [id, label(id)])]}
          onChange={setOther}
        />
      </div>
      <Problem error={trial.error} />
      <div role="status">
        {after && (
          <Form
            submit={t(warnings.length > 0 ? "page-club.swap.anyway" : "page-club.swap.confirm")}
            onSubmit={() => change(swap).then(onClose)}
          >
            <div class="reasons">
              {[...new Set([player, other].map(outcome))].map((line) => (
                <p key={line}>{line}</p>
              ))}
            </div>
            <Notes notes={[...warnings, t("page-club.swap.warning")]} />
          </Form>
        )}
      </div>
    </Dialog>
  );
}
