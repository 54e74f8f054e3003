import { PieceImage } from "../../../board/PieceImage";
import { colorOf, pieceName, pieceOf, placementOf, roleOf, turnOf, type Role } from "../../../board/position";
import { t } from "../../../i18n/i18n";
import type { Side } from "../../../wire.gen";
import type { GameSession } from "../session";
import { nameOf } from "../wording";
import { ClockFace } from "./ClockFace";

const worth: Record<Role, number> = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };

export function PlayerBar({ session, side, place }: { session: GameSession; side: Side; place: "top" | "bottom" }) {
  const { players, phase, clocks } = session.game.value;
  const player = players[side];
  const present = session.feed.presence.value?.value[side] ?? true;
  const away = phase === "playing" && !present && !player.computer && !session.holds(side);
  const toMove = phase === "playing" && turnOf(session.timeline.position.value.fen) === side;
  const clockSaysSo = clocks?.running === side && session.timeline.atPresent.value;
  return (
    <section class="player" data-place={place} data-side={side} aria-label={t(`page.side.${side}`)}>
      <span class="player-king">
        <PieceImage piece={pieceOf(side, "k")} />
      </span>
      <div class="player-who">
        <p class="player-name">
          <bdi>{occupantOf(session, side)}</bdi>
          {toMove && !clockSaysSo && <span class="badge">{t("page.game.to-move")}</span>}
        </p>
        <div class="player-details">
          {away && <span class="badge badge-warn">{t("page.game.away")}</span>}
          <Captured session={session} side={side} />
          {Boolean(player.illegal_moves) && (
            <span>{t("page.game.illegal-moves", { Count: player.illegal_moves ?? 0 })}</span>
          )}
        </div>
      </div>
      <PlayerClock session={session} side={side} />
    </section>
  );
}

function occupantOf(session: GameSession, side: Side): string {
  const player = session.game.value.players[side];
  if (!player.seated) return t("page.game.free-seat");
  return !player.name && session.ownSide.value === side ? t("page.game.you") : nameOf(player, side);
}

/** What a side has taken up to the position on show, and its lead in material. */
function Captured({ session, side }: { session: GameSession; side: Side }) {
  const { plies, ply, position } = session.timeline;
  const taken = plies.value
    .slice(0, ply.value)
    .flatMap((move) => (move.side === side && move.captured ? [move.captured] : []))
    .toSorted((a, b) => worth[roleOf(b)] - worth[roleOf(a)] || a.localeCompare(b));
  const lead = [...placementOf(position.value.fen).values()].reduce(
    (sum, piece) => sum + worth[roleOf(piece)] * (colorOf(piece) === side ? 1 : -1),
    0,
  );
  return (
    <>
      {taken.length > 0 && (
        <span
          class="captured"
          role="img"
          aria-label={t("page.game.captured", { Pieces: taken.map(pieceName).join(", ") })}
        >
          {taken.map((piece, index) => (
            <PieceImage key={index} piece={piece} size={18} />
          ))}
        </span>
      )}
      {lead > 0 && <span>+{lead}</span>}
    </>
  );
}

/** With a manual press, one's own clock is a button, whether or not a move was made: that is the arbiter's to judge. */
function PlayerClock({ session, side }: { session: GameSession; side: Side }) {
  const { clocks, settings } = session.game.value;
  if (!clocks) return null;
  const face = (
    <ClockFace clocks={clocks} readAt={session.feed.game.value?.at ?? 0} side={side} own={session.holds(side)} />
  );
  if (!settings.manual_press || !session.holds(side) || !session.inPlay.value) return face;
  return (
    <button
      type="button"
      class="clock-button"
      title={t("page.action.press")}
      onClick={() => session.act("press", { side })}
    >
      {face}
    </button>
  );
}
