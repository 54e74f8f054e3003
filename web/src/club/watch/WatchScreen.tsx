import "./watch.css";
import { Plus } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { useInfo } from "../../api/info";
import { useCall } from "../../api/useCall";
import { useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { followRematches, heldGameIds } from "../../play/game/seats";
import { ExportLink, GameCards, ServerAddress } from "../../play/home/GameLists";
import { LinkButton } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { Failure, Loading } from "../../ui/States";
import { Wall } from "./Wall";

const refreshMs = 1500;

/** /watch: the games in play side by side, for a club's big screen. Whoever may not list them all sees their own. */
export function WatchScreen() {
  useTitle(t("page.watch.title"));
  const info = useInfo().data;
  const { data: wall, error, reload } = useCall("wall", { ids: heldGameIds() }, { refreshMs, typing: true });
  useEffect(() => wall && followRematches([...wall.boards, ...wall.results]), [wall]);
  // oxlint-disable-next-line react/purity, react/exhaustive-deps -- the clocks were read when this list came.
  const readAt = useMemo(() => performance.now(), [wall]);
  if (!wall) return error ? <Failure text={error.message} onRetry={reload} /> : <Loading />;

  const { boards, idle, results } = wall;
  return (
    <div class="watch">
      <div class="home-section-head">
        <h1>{t("page.watch.title")}</h1>
        <div class="row">
          {info?.can_list && <ExportLink />}
          <LinkButton small icon={Plus} href="/?new=friend">
            {t("page.new.title")}
          </LinkButton>
        </div>
      </div>
      <Problem error={error} />
      {boards.length > 0 ? (
        <Wall fills games={boards} readAt={readAt} />
      ) : (
        <p class="home-empty">{t("page.games.club-none")}</p>
      )}
      <section class="home-section">
        <GameCards heading="h2" title={t("page.watch.results")} games={results} />
        <GameCards heading="h2" title={t("page.watch.idle")} games={idle} />
      </section>
      {info?.origin && <ServerAddress origin={info.origin} />}
    </div>
  );
}
