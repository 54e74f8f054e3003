import { FolderOpen } from "lucide-preact";
import { usePlace } from "../../app/place";
import { useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { Button, LinkButton } from "../../ui/Button";
import { Checkbox, TextField } from "../../ui/Fields";
import type { Collection, FiledGame } from "../../wire.gen";
import { scoreOf } from "../../ui/score";
import { dateInWords, playersOf } from "../tags";
import { Link } from "../../ui/Link";

const pageSize = 100;

/** Without case or accents, so that "muller" finds Müller. */
const folded = (text: string) => text.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase();

const flagged = (game: FiledGame) => game.errors + game.warnings > 0;

/** The games of a file, to pick one from. */
export function GameList({ collection: { games, more } }: { collection: Collection }) {
  const title = t("page-viewer.games", { Count: games.length });
  useTitle(title);
  const [search, setSearch] = usePlace("search", "");
  const [onlyFindings, setOnlyFindings] = usePlace("only findings", false);
  const [shown, setShown] = usePlace("shown", pageSize);
  const words = folded(search).split(/\s+/);
  const matching = games
    .map((game, index) => ({ game, number: index + 1 }))
    .filter(({ game }) => {
      if (!search.trim()) return !onlyFindings || flagged(game);
      const text = folded([game.white, game.black, game.event, game.date, dateInWords(game.date), game.file].join(" "));
      return (!onlyFindings || flagged(game)) && words.every((word) => text.includes(word));
    });
  return (
    <div class="page stack viewer-list">
      <div class="row">
        <h1>{title}</h1>
        <LinkButton small icon={FolderOpen} href="/view">
          {t("page-viewer.another")}
        </LinkButton>
      </div>
      {more && <p class="muted">{t("page-viewer.more")}</p>}
      <TextField label={t("page-viewer.search")} value={search} onInput={setSearch} />
      {games.some(flagged) && (
        <Checkbox label={t("page-viewer.only-findings")} checked={onlyFindings} onChange={setOnlyFindings} />
      )}
      <ol>
        {matching.slice(0, shown).map(({ game, number }) => (
          <Row key={number} game={game} number={number} />
        ))}
      </ol>
      {matching.length === 0 && <p class="muted">{t("page-viewer.no-match")}</p>}
      {matching.length > shown && (
        <Button onClick={() => setShown(shown + 5 * pageSize)}>{t("page-viewer.show-more")}</Button>
      )}
    </div>
  );
}

function Row({ game, number }: { game: FiledGame; number: number }) {
  const length = t("page-viewer.move-count", { Count: Math.ceil(game.plies / 2) });
  return (
    <li>
      <Link href={`/view?game=${number}`}>
        <span class="muted">{number}</span>
        <span>
          <strong>{playersOf(game.white, game.black) || t("page-viewer.untitled", { Number: number })}</strong>
          <small class="muted">
            {[game.file, game.event, dateInWords(game.date), length].filter(Boolean).join(" · ")}
          </small>
        </span>
        <span class="row">
          {game.errors > 0 && (
            <span class="badge" data-severity="error">
              {t("page-viewer.errors", { Count: game.errors })}
            </span>
          )}
          {game.warnings > 0 && (
            <span class="badge" data-severity="warning">
              {t("page-viewer.warnings", { Count: game.warnings })}
            </span>
          )}
          <strong>{scoreOf(game.result)}</strong>
        </span>
      </Link>
    </li>
  );
}
