import { Diagram } from "../../board/Diagram";
import { ClockFace } from "../../play/game/panel/ClockFace";
import { describeSettings, describeStanding, nameOf } from "../../play/game/wording";
import type { Side, Summary } from "../../wire.gen";
import { Link } from "../../ui/Link";

/** One game among many: its board between its players and their clocks, as a link to the game itself. */
export function LiveBoard({ game, readAt }: { game: Summary; readAt: number }) {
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
      <small>
        <span>{describeStanding(game)}</span> <span>{describeSettings(game)}</span>
      </small>
    </Link>
  );
}
