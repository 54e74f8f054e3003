import { useMemo } from "preact/hooks";
import { useCall } from "../../api/useCall";
import { Wall } from "../watch/Wall";

const refreshMs = 1500;

/** Up to a hundred games as they are played, each with its board's number. */
export function LiveBoards({ boards, fills }: { boards: { game?: string; label: string }[]; fills?: boolean }) {
  const ids = boards.map(({ game }) => game).join();
  const { data } = useCall("listGames", { ids }, { refreshMs, typing: true, token: "" });
  // oxlint-disable-next-line react/purity, react/exhaustive-deps -- the clocks were read when this list came.
  const readAt = useMemo(() => performance.now(), [data]);
  const games = data?.games.map((game) => ({ ...game, cause: boards.find((board) => board.game === game.id)?.label }));
  return <Wall games={games ?? []} readAt={readAt} fills={fills} />;
}
