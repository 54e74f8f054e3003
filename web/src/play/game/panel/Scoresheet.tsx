import { Eye, Settings2, ArrowDownUp } from "lucide-preact";
import { useState } from "preact/hooks";
import { useKeys } from "../../../browser/keys";
import { t, type Key } from "../../../i18n/i18n";
import { announce } from "../../../ui/announcer";
import { IconButton } from "../../../ui/Button";
import { MoveList, Stepper } from "../../../ui/MoveList";
import type { GameSession } from "../session";
import { describeSettings } from "../wording";
import { OptionsDialog } from "./OptionsDialog";
import { statusOf } from "./status";

/** Where the game stands, its moves, and the ways to look at it. */
export function Scoresheet({ session }: { session: GameSession }) {
  const [options, setOptions] = useState(false);
  const { timeline } = session;
  const game = session.game.value;
  const watchers = session.feed.presence.value?.value.watchers ?? 0;
  const flip = () => (session.flipped.value = !session.flipped.value);
  useKeys({ f: flip, p: () => void session.readPosition() });

  const select = (ply: number) => {
    if (ply === timeline.ply.value) return;
    timeline.show(ply);
    announce(timeline.lastMove.value?.spoken ?? t("page.moves.first"));
  };
  const moves = timeline.plies.value.map(({ san, spoken }, index) => ({
    text: index < game.plies.length ? san : `(${san})`,
    spoken,
  }));

  // Where the rules allow no help, the opening is named once the game is over.
  const named = game.settings.show_legal || game.phase === "over" ? game.plies : [];
  const opening = named.slice(0, timeline.ply.value).findLast((ply) => ply.opening)?.opening;

  return (
    <div class="scoresheet card">
      <div class="scoresheet-head">
        <h2>{game.ruling?.cause ?? statusOf(session)}</h2>
        <p>
          {session.feed.sides.value.length === 0 && <span class="badge">{t("page.game.watching")}</span>}
          {describeSettings(game.settings)}
          {watchers > 0 && (
            <span
              role="img"
              aria-label={t("page.game.watchers", { Count: watchers })}
              title={t("page.game.watchers", { Count: watchers })}
            >
              <Eye size={14} /> {watchers}
            </span>
          )}
        </p>
        {named.some((ply) => ply.opening) && (
          <p class="scoresheet-opening" title={opening?.name}>
            {opening?.eco} {opening?.name}
          </p>
        )}
      </div>
      <div class="scoresheet-tools">
        <IconButton icon={ArrowDownUp} label={t("page.board.flip")} onClick={flip} />
        <Stepper ply={timeline.ply.value} last={moves.length} onSelect={select} />
        <IconButton icon={Settings2} label={t("page.options.title")} onClick={() => setOptions(true)} />
      </div>
      <MoveList
        moves={moves}
        startFen={game.start.fen}
        ply={timeline.ply.value}
        onSelect={select}
        empty={t(adviceBeforePlay(session))}
      />
      {options && <OptionsDialog session={session} onClose={() => setOptions(false)} />}
    </div>
  );
}

/** What a player had better know before the first move. */
function adviceBeforePlay(session: GameSession): Key {
  const { settings, phase } = session.game.value;
  if (phase === "over" || session.feed.sides.value.length === 0) return "page.game.no-moves";
  if (settings.penalises_illegal) return "page.game.advice.penalties";
  if (settings.touch_move) return "page.game.advice.touch-move";
  return settings.chess960 ? "page.new.chess960" : "page.game.advice.moving";
}
