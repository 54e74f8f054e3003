import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Trash2, type LucideIcon } from "lucide-preact";
import { t } from "../../i18n/i18n";
import { IconButton } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { scoreOf } from "../../ui/score";
import type { FoundGame, FoundGames } from "../../wire.gen";
import { dateInWords, playersOf } from "../tags";
import { numeral } from "./counts";
import { gameAddress, type Search } from "./search";

export const pageSize = 20;

export const titleOf = ({ white = "", black = "" }: FoundGame): string =>
  playersOf(white, black) || t("page-collection.untitled");

interface GameRowsProps {
  rows: FoundGame[];
  search: Search;
  onDelete: (game: FoundGame) => void;
}

export function GameRows({ rows, search, onDelete }: GameRowsProps) {
  return (
    <ul class="card found-rows" aria-label={t("page-collection.games")}>
      {rows.map((game) => (
        <li key={game.id}>
          <Link href={gameAddress(game, search)}>
            <Players game={game} />
            <span class="found-result">{scoreOf(game.result)}</span>
            <span class="found-facts">
              {(game.origin === "saved" || game.origin === "played") && (
                <span class="badge" data-unmended={game.unmended}>
                  {t(game.unmended ? "page-collection.unmended" : `page-collection.origin.${game.origin}`)}
                </span>
              )}{" "}
              {factsOf(game)}
            </span>
            <span class="found-facts">{[game.eco, game.opening].join(" ")}</span>
          </Link>
          {game.deletable && (
            <IconButton
              icon={Trash2}
              label={t("page-collection.delete.game", { Game: titleOf(game) })}
              onClick={() => onDelete(game)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

function factsOf({ event, date = "", plies }: FoundGame): string {
  const length = t("page-collection.length", { Count: Math.ceil(plies / 2) });
  return [event, dateInWords(date), length].filter(Boolean).join(" · ");
}

function Players({ game }: { game: FoundGame }) {
  if (!game.white || !game.black) return <span class="found-players">{titleOf(game)}</span>;
  return (
    <span class="found-players">
      {game.white} {game.white_rating && <small>{game.white_rating}</small>} – {game.black}{" "}
      {game.black_rating && <small>{game.black_rating}</small>}
    </span>
  );
}

export function Pager({
  found: { first, games, rows },
  onTurn,
}: {
  found: FoundGames;
  onTurn: (first: number) => void;
}) {
  if (games <= pageSize && first === 0) return null;
  const last = Math.floor((games - 1) / pageSize) * pageSize;
  const turn = (icon: LucideIcon, name: "first" | "previous" | "next" | "last", to: number) => (
    <IconButton
      icon={icon}
      label={t(`page-collection.page.${name}`)}
      aria-disabled={to === first}
      onClick={() => to !== first && onTurn(to)}
    />
  );
  const range = { First: numeral(first + 1), Last: numeral(first + rows.length), Total: numeral(games) };
  return (
    <nav class="found-pager" aria-label={t("page-collection.pages")}>
      {turn(ChevronFirst, "first", 0)}
      {turn(ChevronLeft, "previous", Math.max(0, first - pageSize))}
      <span role="status">{t("page-collection.page", range)}</span>
      {turn(ChevronRight, "next", Math.max(first, Math.min(last, first + pageSize)))}
      {turn(ChevronLast, "last", Math.max(first, last))}
    </nav>
  );
}
