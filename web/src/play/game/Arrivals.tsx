// A game can begin while its player is on another screen, and their clock with it: they must be told.
import { Swords } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useCall } from "../../api/useCall";
import { person } from "../../app/person";
import { address } from "../../app/router";
import { playSound } from "../../browser/sounds";
import { stored } from "../../browser/storage";
import { t } from "../../i18n/i18n";
import { Banner } from "../../ui/Banner";
import { LinkButton } from "../../ui/Button";
import type { Summary } from "../../wire.gen";
import { followRematches } from "./seats";

const refreshMs = 2000;
const mostAwaited = 20;

/** A game that waits for an opponent, or for the answer to a rematch offer. */
interface Awaited {
  id: string;
  person?: string;
  /** The query that picks the seat. */
  search: string;
}

const awaited = stored<Awaited[]>("awaited", []);

function stopAwaiting(id: string): void {
  awaited.value = awaited.peek().filter((game) => game.id !== id);
}

/** Has the player told, on whatever screen, when the game on show or its rematch begins. */
export function awaitGame(id: string): void {
  const others = awaited.peek().filter((game) => game.id !== id);
  awaited.value = [...others, { id, person: person.peek()?.id, search: address.peek().search }].slice(-mostAwaited);
}

export function Arrivals() {
  const own = awaited.value.filter((game) => game.person === person.value?.id);
  const ids = own.map(({ id }) => id).join(",");
  const games = useCall("listGames", ids ? { ids } : null, { refreshMs, token: "" }).data?.games;
  const path = address.value.pathname;
  useEffect(() => {
    if (!games) return;
    followRematches(games);
    for (const id of ids.split(",")) {
      const game = games.find((candidate) => candidate.id === id);
      const seen = game && path === `/game/${begunFrom(game)}` && !document.hidden;
      if (!game || seen || (game.phase === "over" && !game.rematch && !game.rematch_offer)) stopAwaiting(id);
    }
  }, [games, ids, path]);

  const game = games?.find(
    (other) => begunFrom(other) && ![other.id, other.rematch].includes(path.split("/game/")[1] ?? ""),
  );
  const search = own.find(({ id }) => id === game?.id)?.search ?? "";
  return game ? <Arrival key={game.id} game={game} search={search} /> : null;
}

/** The id of the game that was waited for, once it has begun. */
function begunFrom({ id, phase, rematch }: Summary): string | undefined {
  return phase === "playing" ? id : rematch;
}

function Arrival({ game, search }: { game: Summary; search: string }) {
  useEffect(() => playSound("notice"), []);
  const text = t(game.rematch ? "page.arrival.rematch" : "page.arrival.opponent");
  return (
    <Banner text={text} onDismiss={() => stopAwaiting(game.id)}>
      <LinkButton small variant="primary" icon={Swords} href={`/game/${begunFrom(game)}${search}`}>
        {t("page.arrival.go")}
      </LinkButton>
    </Banner>
  );
}
