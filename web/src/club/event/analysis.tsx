// The way from a tournament's board to the analysis board.
import { Microscope } from "lucide-preact";
import { navigate } from "../../app/router";
import { t } from "../../i18n/i18n";
import { analyse } from "../../study/analysis/address";
import { Button } from "../../ui/Button";
import type { ClubEvent, EventBoard } from "../../wire.gen";
import { playerIn, usualResults } from "./wording";

interface PlayedBoard {
  event: ClubEvent;
  number: number;
  board: EventBoard;
}

/** Whether a game was played on the board, and is over. */
export const wasPlayed = ({ result }: EventBoard) => result !== "" && !/[+-]\//.test(result);

/** Opens the review of a game on screens. For a wooden board, it opens a game that lacks only the scoresheet's moves. */
export function analyseBoard({ event, number, board }: PlayedBoard): void {
  if (board.game) return navigate(`/review/${board.game}`);
  const round = event.rounds[number - 1];
  const [white, black] = [playerIn(event, board.white), playerIn(event, board.black)];
  const day = new Date(round?.paired ?? event.created);
  const result = usualResults.find((usual) => usual === board.result) ?? "*";
  const tags = {
    Event: event.settings.name,
    Date: [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((n) => String(n).padStart(2, "0")).join("."),
    Round: `${number}.${(round?.boards.findIndex((other) => other.white === board.white) ?? 0) + 1}`,
    White: white.label,
    Black: black.label,
    Result: result,
    WhiteElo: white.rating,
    BlackElo: black.rating,
  };
  const lines = Object.entries(tags).map(([name, value]) =>
    value ? `[${name} ${JSON.stringify(String(value))}]\n` : "",
  );
  analyse({ pgn: `${lines.join("")}\n${result}` });
}

export function AnalysisButton(props: PlayedBoard) {
  if (!wasPlayed(props.board)) return null;
  return (
    <Button small icon={Microscope} onClick={() => analyseBoard(props)}>
      {t(props.board.game ? "page-club.board.analyse" : "page-club.board.analyse-sheet")}
    </Button>
  );
}
