import { Pause } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Mark, Scene } from "../../board/Drawing";
import { MoveBoard } from "../../board/MoveBoard";
import { colorOf, pieceOf, placementFen, placementOf, squaresOf, type Piece } from "../../board/position";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { drawingOf } from "../../ui/Explanation";
import type { State } from "../../wire.gen";
import { explainSurprises } from "./preferences";
import type { GameSession } from "./session";

export function GameBoard({ session, children }: { session: GameSession; children: ComponentChildren }) {
  const game = session.game.value;
  const onMove = session.onMove.value;
  const handsOn =
    (onMove || session.mayPremove.value) &&
    session.timeline.atPresent.value &&
    session.intent.value !== "adjust" &&
    !session.moveInFlight.value;
  const mover = session.ownSide.value ?? game.turn;
  return (
    <MoveBoard
      {...sceneOf(session)}
      orientation={session.bottom.value}
      legal={onMove ? game.legal : null}
      castlings={onMove ? game.castlings : []}
      touchMove={game.settings.touch_move}
      hideTargets={!game.settings.show_legal}
      movable={(piece: Piece) => colorOf(piece) === mover}
      onMove={handsOn ? (uci) => session.moveOnBoard(uci) : undefined}
      onPickUp={(square) => session.pickUp(square)}
      onSquare={(square) => session.point(square)}
    >
      {game.paused && <Paused session={session} />}
      {children}
    </MoveBoard>
  );
}

function Paused({ session }: { session: GameSession }) {
  return (
    <div class="board-cover">
      <div class="card">
        <Pause size={28} />
        <h2>{t("page.game.paused")}</h2>
        {session.can("resume") && (
          <Button variant="primary" onClick={() => session.act("resume")}>
            {t("page.action.resume")}
          </Button>
        )}
      </div>
    </div>
  );
}

function sceneOf(session: GameSession): Scene {
  const game = session.game.value;
  const { position, lastMove, atPresent } = session.timeline;
  const last = lastMove.value;
  const scene = { fen: position.value.fen, check: position.value.check, lastMove: last && last.from + last.to };
  const surprise = drawingOf(explainSurprises.value ? last?.surprise : null, "focus");
  if (!atPresent.value) return { ...scene, ...surprise };

  const sent = session.moveInFlight.value;
  if (sent && game.legal.includes(sent)) return { fen: foreseen(game, sent), lastMove: sent };

  const remark = session.voice.remark.value?.ply === game.ply ? session.voice.remark.value : null;
  const told = remark ?? (game.ruling && { explanation: game.ruling, tone: "ruling" });
  const { marks, arrows } = told ? drawingOf(told.explanation, told.tone === "info" ? "focus" : "cause") : surprise;
  const premove = session.premove.value;
  const held: Mark[] = [
    ...game.bound.map((square): Mark => ({ square, kind: "bound" })),
    ...(premove ? Object.values(squaresOf(premove)) : []).map((square): Mark => ({ square, kind: "premove" })),
  ];
  return { ...scene, marks: [...marks.filter(({ square }) => !game.bound.includes(square)), ...held], arrows };
}

/** The piece where the player has put it, until the server's position comes with whatever else the move does. */
function foreseen({ fen, turn, castlings }: State, uci: string): string {
  const placement = placementOf(fen);
  const castling = castlings.find((candidate) => candidate.uci === uci);
  const { from, to } = squaresOf(uci);
  const piece = uci.length > 4 ? pieceOf(turn, uci.charAt(4)) : (placement.get(from) ?? "");
  placement.delete(from);
  if (castling) {
    placement.delete(castling.rook);
    placement.set(castling.rook_to, pieceOf(turn, "r"));
  }
  placement.set(castling?.king_to ?? to, piece);
  return placementFen(placement);
}
