import "./panel/panel.css";
import { useEffect } from "preact/hooks";
import { useTitle } from "../../app/router";
import { opposite } from "../../board/position";
import { useKeys } from "../../browser/keys";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { BoardLayout } from "../../ui/BoardLayout";
import { GameBoard } from "./GameBoard";
import { Actions } from "./panel/Actions";
import { InvitationCard, InvitationLink, useInvitation } from "./panel/Invitation";
import { MoveEntry } from "./panel/MoveEntry";
import { OrganiserActions } from "./panel/OrganiserActions";
import { PlayerBar } from "./panel/PlayerBar";
import { Prompts } from "./panel/Prompts";
import { Remarks } from "./panel/Remarks";
import { RulingCard } from "./panel/RulingCard";
import { Scoresheet } from "./panel/Scoresheet";
import { statusOf } from "./panel/status";
import type { Seat } from "./seats";
import type { Table } from "./table";
import { nameOf } from "./wording";

export function GameScreen({ table, seat }: { table: Table; seat?: Seat }) {
  const game = table.game.value;
  const { white, black } = game.players;
  const bottom = table.bottom.value;
  const lost = table.feed.connection.lost.value;
  const invitation = useInvitation(table, seat);
  const mustPress = table.holds(game.must_press) ? game.must_press : null;

  useTitle(statusOf(table));
  useEffect(() => {
    if (!lost) return;
    announce(t("page.game.offline"));
    return () => announce(t("page.game.online"));
  }, [lost]);
  useKeys({
    " ": mustPress ? () => table.act("press", { side: mustPress }) : undefined,
    Escape: () => {
      table.premove.value = null;
      table.remark.value = null;
      table.intent.value = "move";
    },
  });

  return (
    <div class="game immersive">
      <h1 class="visually-hidden">
        {t("page.game.heading", { White: nameOf(white, "white"), Black: nameOf(black, "black") })}
      </h1>
      <BoardLayout
        board={<GameBoard table={table}>{invitation && <InvitationCard invitation={invitation} />}</GameBoard>}
      >
        <PlayerBar table={table} side={opposite(bottom)} place="top" />
        <div class="game-middle">
          <Scoresheet table={table} />
          <div class="game-voice">
            {invitation && <InvitationLink invitation={invitation} />}
            <Prompts table={table} />
            <Remarks table={table} />
            {game.ruling && <RulingCard table={table} ruling={game.ruling} />}
          </div>
          {game.phase === "playing" && table.feed.sides.value.length > 0 && <MoveEntry table={table} />}
          <Actions table={table} />
          {seat?.sides.length === 0 && <OrganiserActions table={table} seat={seat} />}
        </div>
        <PlayerBar table={table} side={bottom} place="bottom" />
      </BoardLayout>
    </div>
  );
}
