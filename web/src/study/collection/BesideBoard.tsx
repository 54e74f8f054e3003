// What the collection adds to the analysis board.
import { ChevronLeft, ChevronRight, Search as SearchIcon } from "lucide-preact";
import { useCall } from "../../api/useCall";
import { usePlace } from "../../app/place";
import { address, navigate } from "../../app/router";
import { useKeys } from "../../browser/keys";
import { t } from "../../i18n/i18n";
import { IconButton, LinkButton } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { Problem } from "../../ui/Problem";
import { Loading } from "../../ui/States";
import type { FoundGame } from "../../wire.gen";
import { counted, numeral } from "./counts";
import { pageSize } from "./GameRows";
import { asOwner } from "./kept";
import { gameAddress, pageOf, queryOf, searchIn, type Search } from "./search";
import { Scope } from "./SearchForm";
import { Tree } from "./Tree";
import { useFound } from "./useFound";

/** The opening tree of a position. */
export function TreePane({
  fen,
  chess960,
  onPlay,
}: {
  fen: string;
  chess960?: boolean;
  onPlay: (uci: string) => void;
}) {
  const [scope, setScope] = usePlace<Search>("tree", {});
  const search = { ...scope, fen, chess960 };
  const { data, error, fresh, reload } = useFound(pageOf(search, 0), true);
  return (
    <div class="stack tree-pane">
      <Scope search={scope} onChange={setScope} />
      <Problem error={error} onRetry={reload} />
      {data ? <Tree found={data} onPlay={fresh ? onPlay : undefined} /> : !error && <Loading />}
      {data && (data.games > 0 || data.empty) && (
        <LinkButton small icon={SearchIcon} href={`/study?${data.empty ? "" : queryOf(search)}`}>
          {t(data.empty ? "page-collection.import.files" : "page-collection.tree.show", counted(data.games))}
        </LinkButton>
      )}
    </div>
  );
}

/** The way to the games before and after this one, in the search that it was opened from. */
export function SearchSteps() {
  const { pathname, searchParams } = address.value;
  const [id, query] = [pathname.split("/")[2], searchParams.get("search")];
  const search = searchIn(new URLSearchParams(query ?? ""));
  const body = { ...pageOf(search, 3), around: id };
  const { data } = useCall("findGames", id && query !== null ? { body } : null, asOwner());
  const at = data?.rows.findIndex((row) => row.id === id) ?? -1;
  const [previous, next] = at < 0 ? [] : [data?.rows[at - 1], data?.rows[at + 1]];
  // Back then leads to the list, however many games have been seen.
  const go = (game?: FoundGame) => game && (() => navigate(gameAddress(game, search), { replace: true }));
  useKeys({ j: go(previous), k: go(next) });
  if (query === null) return null;
  const place = (data?.first ?? 0) + Math.max(at, 0);
  return (
    <nav class="search-steps" aria-label={t("page-collection.steps")}>
      <IconButton
        icon={ChevronLeft}
        label={t("page-collection.steps.previous")}
        disabled={!previous}
        onClick={go(previous)}
      />
      <Link href={`/study?${queryOf({ ...search, first: place - (place % pageSize) })}`}>
        {data && at >= 0
          ? t("page-collection.steps.place", { Place: numeral(place + 1), Total: numeral(data.games) })
          : t("page-collection.steps")}
      </Link>
      <IconButton icon={ChevronRight} label={t("page-collection.steps.next")} disabled={!next} onClick={go(next)} />
    </nav>
  );
}
