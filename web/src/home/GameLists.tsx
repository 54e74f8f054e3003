import { Download } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useResource } from "../api/useResource";
import { Diagram } from "../board/Diagram";
import { heldSeats, seatsIn } from "../game/seats";
import { describeSettings, nameOf } from "../game/wording";
import { scoreOf } from "../ui/score";
import { language, t } from "../i18n/i18n";
import { Button, LinkButton } from "../ui/Button";
import { QRImage } from "../ui/QRImage";
import type { GameList, Info, Summary } from "../wire.gen";

const refreshMs = 4000;
const pageSize = 12;
/** The most games that the server lists at once. */
const mostListed = 100;

/** A list of games, kept fresh while the tab is in view. */
function useGames(path: string | null): Summary[] | undefined {
  const { data, reload } = useResource<GameList>(path);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), refreshMs);
    return () => clearInterval(timer);
  }, [reload]);
  return data?.games;
}

/** The games in which this browser has a seat, or which it organised. */
export function MyGames() {
  const ids = Object.keys(heldSeats.value).slice(-mostListed);
  const games = useGames(ids.length > 0 ? `/api/games?ids=${ids.join(",")}` : null);
  const section = useRef<HTMLElement>(null);
  const loaded = games !== undefined;
  useEffect(() => {
    if (loaded && location.hash === "#games") section.current?.scrollIntoView();
  }, [loaded]);
  if (ids.length > 0 && !loaded) return null;
  const playing = games?.filter(({ phase }) => phase !== "over") ?? [];
  const finished = games?.filter(({ phase, ply }) => phase === "over" && ply > 0) ?? [];
  return (
    <section ref={section} class="home-section">
      <h2>{t("page.games.mine")}</h2>
      {playing.length + finished.length === 0 && <p class="home-empty">{t("page.games.none")}</p>}
      <Shelf title={t("page.games.playing")} games={playing} />
      <Shelf title={t("page.games.finished")} games={finished} />
    </section>
  );
}

/** For a server that other devices can reach: how to reach it, and the games in play on it that MyGames does not show. */
export function Club({ info }: { info: Info }) {
  const games = useGames(info.can_list ? "/api/games" : null);
  const others = games?.filter(({ id }) => seatsIn(id).length === 0) ?? [];
  if (!info.can_list || !(info.origin || others.length > 0)) return null;
  return (
    <section class="home-section">
      <div class="home-section-head">
        <h2>{t("page.games.club")}</h2>
        <LinkButton small icon={Download} href="/api/export" download="autrait.pgn">
          {t("page.games.export")}
        </LinkButton>
      </div>
      {games?.length === 0 && <p class="home-empty">{t("page.games.club-none")}</p>}
      <Shelf games={others} />
      {info.origin && (
        <div class="qr-with-text">
          <QRImage text={info.origin} label={t("page.games.address-qr")} />
          <p>
            <span class="muted">{t("page.games.address")}</span>
            <br />
            <strong>{info.origin}</strong>
          </p>
        </div>
      )}
    </section>
  );
}

function Shelf({ title, games }: { title?: string; games: Summary[] }) {
  const [shown, setShown] = useState(pageSize);
  if (games.length === 0) return null;
  return (
    <>
      {title && <h3 class="eyebrow">{title}</h3>}
      <ul class="shelf">
        {games.slice(0, shown).map((game) => (
          <li key={game.id}>
            <GameCard game={game} />
          </li>
        ))}
      </ul>
      {games.length > shown && <Button onClick={() => setShown(shown + 2 * pageSize)}>{t("page.games.more")}</Button>}
    </>
  );
}

function GameCard({ game }: { game: Summary }) {
  const sides = seatsIn(game.id)[0]?.sides ?? [];
  const own = sides.length === 1 ? sides[0] : undefined;
  const locale = navigator.languages.find((tag) => tag.startsWith(language.value)) ?? language.value;
  const date = new Date(game.created).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  return (
    <a class="card game-card" href={`/game/${game.id}`}>
      <Diagram fen={game.fen} orientation={own} coordinates={false} />
      <span class="game-card-text">
        {(["white", "black"] as const).map((side) => (
          <strong key={side} data-side={side}>
            {nameOf(game[side], side)}
          </strong>
        ))}
        <small>{describeSettings(game)}</small>
        <small>{date}</small>
        <span class={game.phase === "playing" && own === game.turn ? "badge" : "game-card-status"}>
          {standing(game, own === game.turn)}
        </span>
      </span>
    </a>
  );
}

function standing({ phase, result, turn }: Summary, ownTurn: boolean): string {
  if (phase === "waiting") return t("page.game.waiting");
  if (phase === "over") return result === "*" ? t("page.games.aborted") : scoreOf(result);
  return t(ownTurn ? "page.game.your-move" : `page.game.to-move.${turn}`);
}
