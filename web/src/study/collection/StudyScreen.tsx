import "./collection.css";
import { Grid2x2, Library, Microscope, NotebookPen, SquarePen, type LucideIcon } from "lucide-preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { usePlace } from "../../app/place";
import { address, useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { Problem } from "../../ui/Problem";
import { Loading } from "../../ui/States";
import { Choosers } from "./Choosers";
import { dragging } from "./drop";
import { pageSize } from "./GameRows";
import { importing, imports } from "./importing";
import { ImportReport } from "./ImportReport";
import { asOwner } from "./kept";
import { PositionPanel } from "./PositionPanel";
import { Results } from "./Results";
import { hasPosition, narrows, pageOf, searchIn, type Search } from "./search";
import { SearchForm } from "./SearchForm";
import { useFound } from "./useFound";

const tools: [href: string, name: "board" | "sheet" | "editor", icon: LucideIcon][] = [
  ["/analysis", "board", Microscope],
  ["/view", "sheet", NotebookPen],
  ["/editor", "editor", SquarePen],
];

/** The home of the Study tab: the ways to the board, and the collection. */
export function StudyScreen() {
  useTitle(t("page.nav.study"));
  return (
    <div class="page stack study" data-dragging={dragging.value}>
      <h1>{t("page.nav.study")}</h1>
      <nav class="study-tools" aria-label={t("page-collection.tools")}>
        {tools.map(([href, name, Icon]) => (
          <Link key={name} class="card" href={href}>
            <Icon size={26} strokeWidth={1.5} />
            <strong>{t(`page-collection.tool.${name}`)}</strong>
            <span class="muted">{t(`page-collection.tool.${name}.text`)}</span>
          </Link>
        ))}
      </nav>
      <Collection />
    </div>
  );
}

function Collection() {
  const query = address.value.search;
  const linked = useMemo(() => searchIn(new URLSearchParams(query)), [query]);
  const [search, setSearch] = usePlace("search", linked);
  const [typing, setTyping] = useState(false);
  const [boardShown, showBoard] = usePlace("board", hasPosition(linked));
  const found = useFound(pageOf(search, pageSize), typing);
  const { data, error, reload } = found;
  const changes = imports.value;
  const [seen] = useState(changes);
  useEffect(() => {
    if (changes !== seen) reload();
  }, [changes, seen, reload]);
  const change = (typed: boolean) => (part: Search) => {
    setTyping(typed);
    setSearch((before) => ({ ...before, first: undefined, ...part }));
  };
  const clear = () => setSearch(({ order }) => ({ order }));
  const board = useRef<HTMLElement>(null);
  const toggleBoard = () => {
    showBoard(!boardShown);
    requestAnimationFrame(() => board.current?.scrollIntoView({ block: "nearest" }));
  };
  const run = importing.value;
  const mistyped = error?.status === 400 || error?.status === 422;
  return (
    <>
      <header class="study-heading">
        <h2>{t("page-collection.title")}</h2>
        {!data?.empty && <Choosers />}
      </header>
      {run && run.token === asOwner().token && <ImportReport run={run} />}
      {data?.empty && (
        <div class="study-empty">
          <Library size={36} strokeWidth={1.4} />
          <p class="prose">{t("page-collection.empty")}</p>
          <Choosers primary />
          <p class="field-hint">{t("page-collection.import.hint")}</p>
        </div>
      )}
      {(data ? !data.empty : error) && (
        <SearchForm search={search} onChange={change(true)}>
          <span class="study-board-switch">
            <Button icon={Grid2x2} aria-expanded={boardShown} onClick={toggleBoard}>
              {t("page-collection.position")}
              {hasPosition(search) && <span class="badge">1</span>}
            </Button>
          </span>
        </SearchForm>
      )}
      <Problem error={error} onRetry={mistyped ? undefined : reload} />
      {!data && !error && <Loading />}
      {!data && mistyped && narrows(search) && <Button onClick={clear}>{t("page-collection.clear")}</Button>}
      {data && !data.empty && (
        <div class="study-columns" data-board={boardShown}>
          <section ref={board} class="study-position" aria-label={t("page-collection.position")}>
            <PositionPanel search={search} found={{ ...found, data }} onChange={change(false)} />
          </section>
          <Results search={search} found={{ ...found, data }} onChange={change(false)} onClear={clear} />
        </div>
      )}
    </>
  );
}
