import { useEffect, useMemo } from "preact/hooks";
import { useCall, type Resource } from "../../api/useCall";
import { person } from "../../app/person";
import type { Summary } from "../../wire.gen";
import { followRematches, heldGameIds } from "../game/seats";

/** The latest games of the person who is playing, and those in which this browser holds a visitor's seat. */
export function useOwnGames(refreshMs: number): Resource<Summary[]> {
  const ids = heldGameIds();
  const isPerson = person.value !== undefined;
  const held = useCall("listGames", ids ? { ids } : null, { refreshMs });
  const owned = useCall("myGames", isPerson ? {} : null, { refreshMs });
  useEffect(() => held.data && followRematches(held.data.games), [held.data]);
  const fresh = (!ids || held.data !== undefined) && (!isPerson || owned.data !== undefined);
  const data = useMemo(() => {
    const games = [...(held.data?.games ?? []), ...(owned.data?.games ?? [])];
    return [...new Map(games.map((game) => [game.id, game])).values()].toSorted((a, b) => b.created - a.created);
  }, [held.data, owned.data]);
  const reload = () => {
    held.reload();
    owned.reload();
  };
  return { data: fresh ? data : undefined, error: held.error ?? owned.error, fresh, reload };
}
