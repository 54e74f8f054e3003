import "./watch.css";
import type { WallGame } from "../../wire.gen";
import { LiveBoard } from "./LiveBoard";

const boardsInARow = 5;

/** Games side by side. If it fills the screen, they are as large as lets them all show at once. */
export function Wall({ games, readAt, fills }: { games: WallGame[]; readAt: number; fills?: boolean }) {
  const rows = Math.min(3, Math.ceil(games.length / boardsInARow)) || 1;
  return (
    <ul
      class={fills ? "watch-boards" : "live-boards"}
      style={{ "--rows": rows, "--columns": Math.ceil(games.length / rows) }}
    >
      {games.map((game) => (
        <li key={game.id}>
          <LiveBoard game={game} readAt={readAt} />
        </li>
      ))}
    </ul>
  );
}
