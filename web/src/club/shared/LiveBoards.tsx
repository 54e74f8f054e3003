import "../watch/watch.css";
import { useMemo } from "preact/hooks";
import { useCall } from "../../api/useCall";
import { LiveBoard } from "../watch/LiveBoard";

const refreshMs = 1500;

/** Up to a hundred games as they are played, each with its board's number. */
export function LiveBoards({ boards }: { boards: { game?: string; label: string }[] }) {
  const ids = boards.map(({ game }) => game).join();
  const { data } = useCall("listGames", { ids }, { refreshMs, typing: true, token: "" });
  // oxlint-disable-next-line react/purity, react/exhaustive-deps -- the clocks were read when this list came.
  const readAt = useMemo(() => performance.now(), [data]);
  return (
    <ul class="live-boards">
      {data?.games.map((game) => (
        <li key={game.id}>
          <LiveBoard game={{ ...game, cause: boards.find((board) => board.game === game.id)?.label }} readAt={readAt} />
        </li>
      ))}
    </ul>
  );
}
