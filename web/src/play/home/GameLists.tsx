import { LayoutGrid } from "lucide-preact";
import { callAndSave } from "../../api/call";
import { transport } from "../../api/transport";
import { useCall } from "../../api/useCall";
import { person } from "../../app/person";
import { usePlace } from "../../app/place";
import { Diagram } from "../../board/Diagram";
import { addressForPerson, seatsIn } from "../game/seats";
import { describeSettings, describeStatus, isVoid, nameOf } from "../game/wording";
import { locale, t } from "../../i18n/i18n";
import { Button, LinkButton } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { QRImage } from "../../ui/QRImage";
import { SaveButton } from "../../ui/SaveButton";
import type { Info, Summary } from "../../wire.gen";
import { useOwnGames } from "./useGames";
import { Link } from "../../ui/Link";

const pageSize = 12;
const refreshMs = 4000;

/** The games of whoever is playing, then the others on this server. */
export function GameLists({ info }: { info?: Info }) {
  const { data: games, error, reload } = useOwnGames(refreshMs);
  if (!games) return <Problem error={error} onRetry={reload} />;
  return (
    <>
      <MyGames games={games} />
      {info && transport.hasServer && <Club info={info} own={games} />}
    </>
  );
}

function MyGames({ games }: { games: Summary[] }) {
  const playing = games.filter(({ phase }) => phase !== "over");
  const finished = games.filter((game) => game.phase === "over" && !isVoid(game));
  return (
    <section class="home-section">
      <h2>{t("page.games.mine")}</h2>
      {playing.length + finished.length === 0 && (
        <p class="home-empty">{t(person.value ? "page.games.none-yet" : "page.games.none")}</p>
      )}
      <GameCards title={t("page.games.playing")} games={playing} />
      <GameCards title={t("page.games.finished")} games={finished} />
    </section>
  );
}

/** For a server that other devices can reach: how to reach it, and the games in play on it that MyGames does not show. */
function Club({ info, own }: { info: Info; own: Summary[] }) {
  const games = useCall("listGames", info.can_list ? {} : null, { refreshMs }).data?.games;
  const others = games?.filter(({ id }) => !own.some((game) => game.id === id)) ?? [];
  if (!info.can_list || !(info.origin || others.length > 0)) return null;
  return (
    <section class="home-section">
      <div class="home-section-head">
        <h2>{t("page.games.club")}</h2>
        <div class="row">
          <LinkButton small icon={LayoutGrid} href="/watch">
            {t("page.watch.open")}
          </LinkButton>
          <ExportLink />
        </div>
      </div>
      {games?.length === 0 && <p class="home-empty">{t("page.games.club-none")}</p>}
      <GameCards games={others} />
      {info.origin && <ServerAddress origin={info.origin} />}
    </section>
  );
}

export function ServerAddress({ origin }: { origin: string }) {
  return (
    <div class="qr-with-text">
      <QRImage text={origin} label={t("page.games.address-qr")} />
      <p>
        <span class="muted">{t("page.games.address")}</span>
        <br />
        <strong>{origin}</strong>
      </p>
    </div>
  );
}

export function ExportLink() {
  return <SaveButton save={() => callAndSave("autrait.pgn", "exportGames", {})}>{t("page.games.export")}</SaveButton>;
}

interface GameCardsProps {
  title?: string;
  heading?: "h2" | "h3";
  games: Summary[];
}

export function GameCards({ title, heading: Heading = "h3", games }: GameCardsProps) {
  const [shown, setShown] = usePlace(`games shown ${title}`, pageSize);
  if (games.length === 0) return null;
  return (
    <>
      {title && <Heading class="eyebrow">{title}</Heading>}
      <ul class="game-cards">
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

export function GameCard({ game }: { game: Summary }) {
  const sides = game.seats ?? seatsIn(game.id)[0]?.sides ?? [];
  const own = sides.length === 1 ? sides[0] : undefined;
  const ownTurn = game.phase === "playing" && !game.paused && own === game.turn;
  const date = new Date(game.created).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
  return (
    <Link class="card game-card" href={game.seats ? addressForPerson(game.id) : `/game/${game.id}`}>
      <Diagram fen={game.fen} lastMove={game.last} check={game.check} orientation={own} coordinates={false} />
      <span class="game-card-text">
        {(["white", "black"] as const).map((side) => (
          <strong key={side} class="entrant" data-side={side}>
            {nameOf(game[side], side)}
          </strong>
        ))}
        <small>{describeSettings(game)}</small>
        <small>{date}</small>
        <span class={ownTurn ? "badge" : "game-card-status"}>
          {ownTurn ? t("page.game.your-move") : describeStatus(game)}
        </span>
      </span>
    </Link>
  );
}
