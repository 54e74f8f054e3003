import "./editor.css";
import { Eraser, ArrowDownUp, Hand, RotateCcw, Trash2, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { useCall } from "../../api/useCall";
import { useTitle } from "../../app/router";
import { Board } from "../../board/Board";
import { Palette } from "../../board/Palette";
import { opposite, pieceName, placementOf, startFen, type Color, type Piece, type Square } from "../../board/position";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { BoardLayout } from "../../ui/BoardLayout";
import { Button, IconButton } from "../../ui/Button";
import { drawingOf } from "../../ui/Explanation";
import { emptyFen, withPlacement } from "./fen";
import { useDraft } from "./useDraft";
import { Details } from "./Details";
import { remarksOn, Verdict } from "./Verdict";

const spares = "KQRBNPkqrbnp".split("");

/** What a click on a square does: pick a piece up, remove it, or put down the piece with that letter. */
type Tool = "hand" | "eraser" | (Piece & {});

/** Sets up any position. The FEN is the one source of truth. */
export function EditorScreen() {
  useTitle(t("page-editor.title"));
  const { fen, setFen, chess960, setChess960, undo } = useDraft();
  const [tool, setTool] = useState<Tool>("hand");
  const [orientation, setOrientation] = useState<Color>("white");
  // With no FEN at all, the server would judge the starting position.
  const answer = useCall("explain", { body: { fen: fen.trim() || emptyFen, chess960 } }, { typing: true });

  const placement = placementOf(fen.trim());
  const put = (piece: Piece | undefined, square: Square, from?: Square) => {
    setFen(
      withPlacement(fen, (pieces) => {
        if (from) pieces.delete(from);
        if (piece) pieces.set(square, piece);
        else pieces.delete(square);
      }),
    );
    announce(`${square}, ${piece ? pieceName(piece) : t("page-editor.emptied")}`);
  };
  const applyTool = (square: Square) =>
    put(tool === "eraser" || placement.get(square) === tool ? undefined : tool, square);

  const drawings = remarksOn(answer).map(({ explanation }) => drawingOf(explanation));
  const board = (
    <Board
      fen={fen.trim()}
      orientation={orientation}
      marks={[...new Map(drawings.flatMap(({ marks }) => marks).map((mark) => [mark.square, mark])).values()]}
      arrows={drawings[0]?.arrows}
      dragOnly={tool !== "hand"}
      onMove={(from, to) => put(placement.get(from), to, from)}
      onSquare={tool === "hand" ? undefined : applyTool}
      onRemove={(square) => put(undefined, square)}
    />
  );
  return (
    <BoardLayout board={board}>
      <h1 class="editor-title">{t("page-editor.title")}</h1>
      <Palette pieces={spares} selected={tool} onSelect={(piece) => setTool(piece ?? "hand")} onDrop={put} />
      <div class="editor-tools">
        <Button small icon={Hand} aria-pressed={tool === "hand"} onClick={() => setTool("hand")}>
          {t("page-editor.hand")}
        </Button>
        <Button small icon={Eraser} aria-pressed={tool === "eraser"} onClick={() => setTool("eraser")}>
          {t("page-editor.eraser")}
        </Button>
        <IconButton icon={Undo2} label={t("page-editor.undo")} aria-disabled={!undo} onClick={undo} data-repeats />
        <IconButton icon={RotateCcw} label={t("page-editor.start")} onClick={() => setFen(startFen)} />
        <IconButton icon={Trash2} label={t("page-editor.clear")} onClick={() => setFen(emptyFen)} />
        <IconButton
          icon={ArrowDownUp}
          label={t("page.board.flip")}
          onClick={() => setOrientation(opposite(orientation))}
        />
      </div>
      <Details fen={fen} onFen={setFen} chess960={chess960} onChess960={setChess960} />
      <Verdict answer={answer} chess960={chess960} />
    </BoardLayout>
  );
}
