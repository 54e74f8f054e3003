import { useEffect } from "preact/hooks";
import { useResource, type Resource } from "../../api/useResource";
import { heldSeats } from "../game/seats";
import type { GameList } from "../../wire.gen";

/** The most games that the server lists at once. */
const mostListed = 100;

/** The route that lists the games in which this browser has a seat, or which it organised; null if there are none. */
export function ownGamesPath(): string | null {
  const ids = Object.keys(heldSeats.value).slice(-mostListed);
  return ids.length > 0 ? `/api/games?ids=${ids.join(",")}` : null;
}

/** A list of games, kept fresh while the tab is in view. Each wait begins with an answer, however slow that was. */
export function useGames(path: string | null, refreshMs = 4000): Resource<GameList> {
  const list = useResource<GameList>(path);
  const { data, error, reload } = list;
  useEffect(() => {
    if (!data && !error) return;
    const timer = setInterval(() => {
      if (document.hidden) return;
      clearInterval(timer);
      reload();
    }, refreshMs);
    return () => clearInterval(timer);
  }, [data, error, reload, refreshMs]);
  return list;
}
