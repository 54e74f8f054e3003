import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useCall } from "../../api/useCall";
import type { Arrow, Mark } from "../../board/Drawing";
import { MoveBoard } from "../../board/MoveBoard";
import { cellOf, type Color, type Square } from "../../board/position";
import type { RecordMark, ReviewSlip } from "../../wire.gen";
import type { Session } from "./session";
import { fenAt, moveAt, verdictOn } from "./tree";

/** What a tap on the board does in place of moving a piece. */
export interface Pen {
  shape?: "arrow" | "ring";
  color: string;
}

interface AnalysisBoardProps {
  session: Session;
  orientation: Color;
  pen: Pen;
  /** What the engine or a remark points out, beside the annotator's own marks. */
  pointed: { marks: Mark[]; arrows: Arrow[] };
  /** What the review holds against the move on show. */
  slip?: ReviewSlip;
  onPlay: (uci: string) => void;
}

const squareUnder = ({ clientX, clientY }: PointerEvent) =>
  document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-square]")?.dataset.square;

/** The position on show. Pieces are moved on it, and marks are drawn with the pen or the right button. */
export function AnalysisBoard({ session, orientation, pen, pointed, slip, onPlay }: AnalysisBoardProps) {
  const [{ record }, place] = [session.game.value, session.place.value];
  const [move, fen] = [moveAt(record, place), fenAt(record, place)];
  const rules = useCall("explain", fen ? { body: { fen, chess960: record.chess960 } } : null, { typing: true });
  const { legal, castlings } = rules.fresh && !rules.data?.ending ? (rules.data ?? {}) : {};
  const drawn = (move ? move.marks : record.marks) ?? [];

  const [tail, setTail] = useState<Square>();
  useLayoutEffect(() => setTail(undefined), [fen, pen.shape]);
  const draw = (from: Square, to: Square, color: string) => session.edit({ action: "mark", mark: { from, to, color } });
  const touchWithPen = (square: Square) => {
    const from = pen.shape === "ring" ? square : tail;
    setTail(from ? undefined : square);
    if (from) draw(from, square, pen.color);
  };

  const pressed = useRef<Square | undefined>(undefined);
  const endRightDrag = (event: PointerEvent) => {
    const [from, to] = [pressed.current, squareUnder(event)];
    pressed.current = undefined;
    const held = event.shiftKey ? (event.altKey ? "Y" : "R") : event.altKey ? "B" : pen.color;
    if (from && to) draw(from, to, held);
  };

  return (
    <div
      onContextMenu={(event) => event.preventDefault()}
      onPointerDown={(event) => (pressed.current = event.button === 2 ? squareUnder(event) : undefined)}
      onPointerUp={endRightDrag}
    >
      <MoveBoard
        fen={fen}
        orientation={orientation}
        lastMove={move?.ply.uci ? move.ply.from + move.ply.to : null}
        check={move ? move.ply.check : record.check}
        legal={legal}
        castlings={castlings}
        marks={tail ? [{ square: tail, kind: "focus" }] : pointed.marks}
        arrows={[...pointed.arrows, ...drawn.map(({ from, to, color }) => ({ from, to, kind: `drawn-${color}` }))]}
        onMove={pen.shape || !fen ? undefined : onPlay}
        onSquare={pen.shape && touchWithPen}
      >
        <svg class="board-layer" viewBox="0 0 8 8" aria-hidden="true">
          {drawn.map(
            (mark) =>
              mark.from === mark.to && <Ring key={mark.from + mark.color} mark={mark} orientation={orientation} />,
          )}
          {move?.ply.uci && <Badge glyph={verdictOn(move, slip)} at={cellOf(move.ply.to, orientation)} />}
        </svg>
      </MoveBoard>
    </div>
  );
}

function Ring({ mark, orientation }: { mark: RecordMark; orientation: Color }) {
  const [x, y] = cellOf(mark.from, orientation);
  return <circle class="ring" data-color={mark.color} data-on={mark.from} cx={x + 0.5} cy={y + 0.5} r=".45" />;
}

// Laid out a hundred times larger, as browsers round very small font sizes.
function Badge({ glyph, at: [x, y] }: { glyph?: string; at: [number, number] }) {
  if (!glyph) return null;
  return (
    <g class="glyph-badge" data-glyph={glyph} transform={`translate(${x + 0.8} ${y + 0.2}) scale(.01)`}>
      <circle r="19" />
      <text dy=".35em">{glyph}</text>
    </g>
  );
}
