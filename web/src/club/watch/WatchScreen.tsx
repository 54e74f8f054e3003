import "./watch.css";
import { Plus } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { useInfo } from "../../api/info";
import { useCall } from "../../api/useCall";
import { useTitle } from "../../app/router";
import { useOwnGames } from "../../play/home/useGames";
import { ExportLink, ServerAddress, Shelf } from "../../play/home/GameLists";
import { t } from "../../i18n/i18n";
import { LinkButton } from "../../ui/Button";
import { Explanation } from "../../ui/Explanation";
import { Failure, Loading } from "../../ui/States";
import type { Info, Summary } from "../../wire.gen";
import { LiveBoard } from "./LiveBoard";

const refreshMs = 1500;

/** /watch: the games in play side by side, for a club's big screen. Whoever may not list them all sees their own. */
export function WatchScreen() {
  useTitle(t("page.watch.title"));
  const { data: info, error, reload } = useInfo();
  if (!info) return error ? <Failure text={error.message} onRetry={reload} /> : <Loading />;
  return <Hall info={info} />;
}

function Hall({ info: { can_list: everyGame, origin } }: { info: Info }) {
  const all = useCall("listGames", everyGame ? {} : null, { refreshMs });
  const own = useOwnGames(refreshMs);
  const data = everyGame ? all.data?.games : own.data;
  const { error } = everyGame ? all : own;
  const games = data ?? [];
  // The oldest first, so that a new game does not shift the others.
  const playing = games.filter(({ phase }) => phase !== "over").toSorted((a, b) => a.created - b.created);
  const latest = useFinished(everyGame, playing);
  const finished = (everyGame ? latest : games).filter(({ phase, result }) => phase === "over" && result !== "*");
  // oxlint-disable-next-line react/purity, react/exhaustive-deps -- the clocks were read when this list came.
  const readAt = useMemo(() => performance.now(), [data]);
  if (!data && !error) return <Loading />;

  const rows = Math.min(3, Math.ceil(playing.length / 5));
  return (
    <div class="watch">
      <div class="home-section-head">
        <h1>{t("page.watch.title")}</h1>

        <LinkButton small icon={Plus} href="/?new=friend">
          {t("page.new.title")}
        </LinkButton>
      </div>
      <div role="alert">{error && <Explanation tone="ruling" explanation={error.explanation} />}</div>
      {playing.length > 0 ? (
        <ul class="watch-boards" style={{ "--rows": rows, "--columns": Math.ceil(playing.length / rows) }}>
          {playing.map((game) => (
            <li key={game.id}>
              <LiveBoard game={game} readAt={readAt} />
            </li>
          ))}
        </ul>
      ) : (
        !error && <p class="home-empty">{t("page.games.club-none")}</p>
      )}
      {finished.length > 0 && (
        <section class="home-section">
          <div class="home-section-head">
            <h2>{t("page.watch.results")}</h2>
            {everyGame && <ExportLink />}
          </div>
          <Shelf games={finished} />
        </section>
      )}
      {origin && <ServerAddress origin={origin} />}
    </div>
  );
}

/** The latest finished games. They cost the server a replay each, so they are asked for only when those in play change. */
function useFinished(wanted: boolean, playing: Summary[]): Summary[] {
  const { data, reload } = useCall("listGames", wanted ? { finished: "true" } : null);
  const ids = playing.map(({ id }) => id).join();
  // oxlint-disable-next-line react/exhaustive-deps -- ids is the reason to ask again.
  useEffect(reload, [ids, reload]);
  return data?.games ?? [];
}
