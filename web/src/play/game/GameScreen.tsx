import "./panel/panel.css";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useTitle } from "../../app/router";
import { opposite } from "../../board/position";
import { useKeys } from "../../browser/keys";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { BoardLayout } from "../../ui/BoardLayout";
import { awaitGame } from "./Arrivals";
import { GameBoard } from "./GameBoard";
import { Actions } from "./panel/Actions";
import { useInvitations } from "./panel/Invitation";
import { MoveEntry } from "./panel/MoveEntry";
import { OrganiserActions } from "./panel/OrganiserActions";
import { PlayerBar } from "./panel/PlayerBar";
import { Prompts } from "./panel/Prompts";
import { PastRemarks, Remarks } from "./panel/Remarks";
import { RulingCard } from "./panel/RulingCard";
import { Scoresheet } from "./panel/Scoresheet";
import { statusOf } from "./panel/status";
import { isKeptForWhite, type Seat } from "./seats";
import type { GameSession } from "./session";
import { nameOf } from "./wording";

export function GameScreen({ session, seat }: { session: GameSession; seat?: Seat }) {
  const game = session.game.value;
  const { white, black } = game.players;
  const bottom = session.bottom.value;
  const lost = session.feed.connection.lost.value;
  const invitations = useInvitations(session, seat);
  const organises = session.feed.organiser.value || (seat !== undefined && isKeptForWhite(seat));
  const seated = session.feed.sides.value.length > 0;
  const awaits = seated && (game.phase === "waiting" || session.holds(game.rematch_offer));
  const middle = useNewsInView(session);

  useTitle(statusOf(session));
  useEffect(() => {
    if (!lost) return;
    announce(t("page.game.offline"));
    return () => announce(t("page.game.online"));
  }, [lost]);
  useEffect(() => {
    if (awaits) awaitGame(game.id);
  }, [awaits, game.id]);
  useKeys({
    " ": game.settings.manual_press && session.inPlay.value ? () => session.pressIfDue() : undefined,
    Escape: () => {
      session.premove.value = null;
      session.voice.clear();
      session.intent.value = "move";
    },
  });

  return (
    <div class="game immersive">
      <h1 class="visually-hidden">
        {t("page.game.heading", { White: nameOf(white, "white"), Black: nameOf(black, "black") })}
      </h1>
      <BoardLayout board={<GameBoard session={session}>{invitations.card}</GameBoard>}>
        <PlayerBar session={session} side={opposite(bottom)} place="top" />
        <div class="game-middle" ref={middle}>
          <Scoresheet session={session} />
          <PastRemarks session={session} />
          <div class="game-voice">
            {invitations.panel}
            <Prompts session={session} />
            {game.ruling && <RulingCard session={session} ruling={game.ruling} />}
            <Remarks session={session} />
          </div>
          {game.phase === "playing" && seated && <MoveEntry session={session} />}
        </div>
        {organises && !seated && game.phase !== "over" ? (
          <OrganiserActions session={session} token={seat?.token} />
        ) : (
          <Actions session={session} />
        )}
        <PlayerBar session={session} side={bottom} place="bottom" />
      </BoardLayout>
    </div>
  );
}

/** Scrolls the panel back to what the arbiter says, whenever there is something new to read or to answer. */
function useNewsInView(session: GameSession) {
  const panel = useRef<HTMLDivElement>(null);
  const known = useRef<string[]>([]);
  const game = session.game.value;
  const offers = [game.draw_offer, game.takeback_offer, game.pause_offer, game.rematch_offer];
  const claim = session.timeline.atPresent.value && game.claims.length > 0;
  const news = [...offers, claim, game.ending, game.must_press, session.voice.remark.value?.explanation.text].flatMap(
    (item, index) => (item ? [`${index} ${item}`] : []),
  );
  useLayoutEffect(() => {
    const voice = panel.current?.querySelector<HTMLElement>(".game-voice");
    if (voice && news.some((item) => !known.current.includes(item))) panel.current?.scrollTo(0, voice.offsetTop - 4);
    known.current = news;
  });
  return panel;
}
