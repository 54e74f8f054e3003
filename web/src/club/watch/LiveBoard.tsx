import { Diagram } from "../../board/Diagram";
import { ClockFace } from "../../play/game/panel/ClockFace";
import { describeSettings, describeStatus, nameOf } from "../../play/game/wording";
import type { Side, WallGame } from "../../wire.gen";
import { Link } from "../../ui/Link";

/** One game among many: its board between its players and their clocks, as a link to the game itself. */
export function LiveBoard({ game, readAt }: { game: WallGame; readAt: number }) {
  const player = (side: Side) => (
    <span class="live-player">
      <strong class="entrant" data-side={side}>
        {nameOf(game[side], side)}
      </strong>
      {game.clocks && <ClockFace clocks={game.clocks} readAt={readAt} side={side} own={false} />}
    </span>
  );
  return (
    <Link class="card live-board" href={`/game/${game.id}`}>
      {player("black")}
      <Diagram fen={game.fen} lastMove={game.last} check={game.check} coordinates={false} />
      {player("white")}
      <small data-over={game.phase === "over"}>
        <span>{describeStatus(game)}</span> <span>{game.cause ?? describeSettings(game)}</span>
      </small>
    </Link>
  );
}
