import { useState } from "preact/hooks";
import { useCall, type Resource } from "../../api/useCall";
import type { FoundGames, SearchPage } from "../../wire.gen";
import { asOwner } from "./kept";

/** The answer to a search. The last one that succeeded stays on show meanwhile, and beside an error. */
export function useFound(body: SearchPage, typing = false): Resource<FoundGames> {
  const found = useCall("findGames", { body }, { ...asOwner(), typing });
  const [last, setLast] = useState(found.data);
  if (found.data && found.data !== last) setLast(found.data);
  return { ...found, data: found.data ?? last, fresh: found.fresh && !found.error };
}
