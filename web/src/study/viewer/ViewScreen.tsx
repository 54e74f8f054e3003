import "./viewer.css";
import { ArrowLeft, ArrowRight, FolderOpen, List } from "lucide-preact";
import { address, navigate } from "../../app/router";
import { t } from "../../i18n/i18n";
import { IconButton, LinkButton } from "../../ui/Button";
import { Failure, Loading } from "../../ui/States";
import type { GameSource } from "../../wire.gen";
import { collection } from "./collection";
import { GameList } from "./GameList";
import { ImportForm } from "./ImportForm";
import { Study } from "./Study";
import { useRecord } from "./useRecord";
import { useReview } from "./useReview";

/** The form at /view, the list of what it opened at /view?games, and each game at /view?game=N. */
export function ViewScreen() {
  const query = address.value.searchParams;
  const opened = collection.value;
  const number = Number(query.get("game"));
  const source = opened?.games[number - 1]?.source;
  if (opened && source) {
    if (!source.pgn) return <Failure text={t("page-viewer.game-too-large")} />;
    return <ImportedGame key={number} source={source} number={number} count={opened.games.length} />;
  }
  return opened && query.has("games") ? <GameList collection={opened} /> : <ImportForm />;
}

function ImportedGame({ source, number, count }: { source: GameSource; number: number; count: number }) {
  const { data, error, reload } = useRecord(() => source);
  const reviewing = useReview(source, false);
  if (!data) return error ? <Failure text={error.message} onRetry={reload} /> : <Loading />;
  const goTo = (other: number) => ({
    disabled: other < 1 || other > count,
    onClick: () => navigate(`/view?game=${other}`, { replace: true }),
  });
  return (
    <Study recorded={data} reviewing={reviewing}>
      {count === 1 ? (
        <LinkButton small variant="quiet" icon={FolderOpen} href="/view">
          {t("page-viewer.another")}
        </LinkButton>
      ) : (
        <>
          <LinkButton small variant="quiet" icon={List} href="/view?games">
            {t("page-viewer.all-games")}
          </LinkButton>
          <IconButton icon={ArrowLeft} label={t("page-viewer.previous-game")} {...goTo(number - 1)} />
          <span class="muted">
            {number} / {count}
          </span>
          <IconButton icon={ArrowRight} label={t("page-viewer.next-game")} {...goTo(number + 1)} />
        </>
      )}
    </Study>
  );
}
