import "./game.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { person } from "../../app/person";
import { address, navigate } from "../../app/router";
import { t } from "../../i18n/i18n";
import { Failure, Loading, NotFound } from "../../ui/States";
import type { State } from "../../wire.gen";
import { Feed } from "./feed";
import { GameScreen } from "./GameScreen";
import { JoinScreen } from "./JoinScreen";
import { isKeptForWhite, keepSeat, seatsIn, type Seat } from "./seats";
import { GameSession } from "./session";

/** /game/ID. The fragment may hold an invitation, or a seat handed over from another device. */
export function GamePage({ id }: { id: string }) {
  const secrets = new URLSearchParams(address.value.hash.slice(1));
  const invite = secrets.get("invite");
  const handed = secrets.get("seat");
  if (invite) return <JoinScreen key={invite} id={id} invite={invite} />;
  if (handed) return <HandedSeat id={id} token={handed} />;
  const seat = seatsIn(id)[Number(address.value.searchParams.get("seat"))];
  return <ConnectedGame key={seat?.token} id={id} seat={seat} />;
}

/** Keeps the seat once the server has confirmed it, and takes its token out of the address. */
function HandedSeat({ id, token }: { id: string; token: string }) {
  const feed = useFeed(id, token);
  const sides = feed.sides.value;
  const arrived = feed.game.value !== null;
  useEffect(() => {
    if (arrived) navigate(sides.length > 0 ? keepSeat(id, { token, sides }) : `/game/${id}`, { replace: true });
  }, [arrived, id, token, sides]);
  return <Unavailable feed={feed} />;
}

function useFeed(id: string, token: string | undefined): Feed {
  const feed = useMemo(() => new Feed(id, token), [id, token]);
  useEffect(() => () => feed.close(), [feed]);
  return feed;
}

/** Without a seat that this browser holds, the page acts for the person who is playing, who may have one. */
function ConnectedGame({ id, seat }: { id: string; seat: Seat | undefined }) {
  const feed = useFeed(id, seat && !isKeptForWhite(seat) ? seat.token : person.value?.token);
  const game = feed.game.value?.value;
  if (!game || feed.fatal.value) return <Unavailable feed={feed} />;
  return <SeatedGame feed={feed} first={game} seat={seat} />;
}

function Unavailable({ feed }: { feed: Feed }) {
  const fatal = feed.fatal.value;
  if (fatal?.reason === "not-found") return <NotFound text={t("page.game.not-found")} />;
  if (fatal) return <Failure text={fatal.text} onRetry={() => location.reload()} />;
  if (feed.connection.lost.value)
    return <Failure text={t("page.error.offline")} onRetry={() => feed.connection.open()} />;
  return <Loading />;
}

function SeatedGame({ feed, first, seat }: { feed: Feed; first: State; seat?: Seat }) {
  const [session] = useState(() => new GameSession(feed, first));
  useEffect(() => () => session.close(), [session]);
  return <GameScreen session={session} seat={seat} />;
}
