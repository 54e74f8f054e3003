// What boards and diagrams draw, in SVG units of one square. Each kind has a shape of its own, not just a colour.
import { cellOf, rowsOf, squaresOf, type Color, type Square } from "./position";

export interface Mark {
  square: Square;
  /** cause: a red ring. focus: a blue frame. good: a tick. bad: a cross. bound: corner brackets. premove: a dashed frame. wall: a rock. */
  kind: "cause" | "focus" | "good" | "bad" | "bound" | "premove" | "star" | "wall";
}

export interface Arrow {
  from: Square;
  to: Square;
  /** "move": a broad blue arrow. "threat": a slim red one. "try": dotted, for a move that was refused. */
  kind: string;
}

/** What a board or a diagram shows. */
export interface Scene {
  /** Only the first field is read. */
  fen: string;
  /** The side at the bottom. */
  orientation?: Color;
  /** In UCI. */
  lastMove?: string | null;
  /** The square of a king in check. */
  check?: Square | null;
  marks?: readonly Mark[];
  arrows?: readonly Arrow[];
  coordinates?: boolean;
}

const darkSquares = Array.from({ length: 64 }, (_, i) => [i % 8, i >> 3] as const)
  .filter(([x, y]) => (x + y) % 2 === 1)
  .map(([x, y]) => `M${x} ${y}h1v1h-1z`)
  .join("");

const markShapes: Record<Mark["kind"], string> = {
  cause: "M.5 .045a.455 .455 0 1 0 .001 0z",
  focus: "M.04 .04h.92v.92h-.92z",
  good: "M.04 .04h.92v.92h-.92zM.68 .2l.08 .08l.13 -.15",
  bad: "M.04 .04h.92v.92h-.92zM.71 .13l.16 .16m0 -.16l-.16 .16",
  bound: "M.05 .32v-.27h.27M.68 .05h.27v.27M.95 .68v.27h-.27M.32 .95h-.27v-.27",
  premove: "M.04 .04h.92v.92h-.92z",
  star: "M.5 .14l.11 .24l.26 .03l-.19 .18l.05 .26l-.23 -.13l-.23 .13l.05 -.26l-.19 -.18l.26 -.03z",
  wall: "M.12 .84l-.02 -.28l.16 -.3l.27 -.1l.26 .16l.12 .3l-.04 .22zM.26 .26l.16 .24l.37 -.18m-.37 .18l-.06 .34",
};

function at(square: Square, orientation: Color): string {
  return `translate(${cellOf(square, orientation).join(" ")})`;
}

/** All that lies under the pieces. */
export function Ground({ orientation = "white", lastMove, check, marks = [], coordinates = true }: Scene) {
  return (
    <>
      <rect class="ground-light" width="8" height="8" />
      <path class="ground-dark" d={darkSquares} />
      {lastMove &&
        Object.values(squaresOf(lastMove)).map((square, end) => (
          <rect key={end} class="ground-last" width="1" height="1" transform={at(square, orientation)} />
        ))}
      {check && <circle class="ground-check" cx=".5" cy=".5" r=".43" transform={at(check, orientation)} />}
      <Marks
        marks={marks.filter(({ kind, square }) => kind !== "bound" && !(kind === "cause" && square === check))}
        orientation={orientation}
      />
      {coordinates && <Coordinates orientation={orientation} />}
    </>
  );
}

function Marks({ marks, orientation }: { marks: Mark[]; orientation: Color }) {
  return (
    <>
      {marks.map(({ square, kind }) => (
        <path
          key={square + kind}
          class="mark"
          data-mark={kind}
          data-on={square}
          d={markShapes[kind]}
          transform={at(square, orientation)}
        />
      ))}
    </>
  );
}

// Laid out a hundred times larger, as browsers round very small font sizes.
function Coordinates({ orientation }: { orientation: Color }) {
  const rows = rowsOf(orientation);
  return (
    <g class="ground-coordinates" transform="scale(.01)">
      {rows.map((row, y) => (
        <text key={`rank${y}`} x="4" y={y * 100 + 4} dy=".8em">
          {row[0]?.charAt(1)}
        </text>
      ))}
      {rows[7]?.map((square, x) => (
        <text key={`file${x}`} x={x * 100 + 96} y="795" text-anchor="end">
          {square.charAt(0)}
        </text>
      ))}
    </g>
  );
}

/** All that lies over the pieces: arrows, and the brackets of a bound piece, which must show while it is in hand. */
export function Overlay({ arrows = [], marks = [], orientation = "white" }: Scene) {
  return (
    <>
      <Marks marks={marks.filter(({ kind }) => kind === "bound")} orientation={orientation} />
      {arrows
        .filter(({ from, to }) => from !== to)
        .map((arrow) => (
          <ArrowShape key={arrow.from + arrow.to + arrow.kind} arrow={arrow} orientation={orientation} />
        ))}
    </>
  );
}

function ArrowShape({ arrow, orientation }: { arrow: Arrow; orientation: Color }) {
  const [x1, y1] = cellOf(arrow.from, orientation);
  const [x2, y2] = cellOf(arrow.to, orientation);
  const degrees = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  const neck = Math.hypot(x2 - x1, y2 - y1) - 0.44;
  const half = arrow.kind === "move" ? 0.23 : 0.18;
  return (
    <g class="arrow" data-arrow={arrow.kind} transform={`translate(${x1 + 0.5} ${y1 + 0.5}) rotate(${degrees})`}>
      <line x1=".3" x2={neck + 0.01} />
      <path d={`M${neck} ${-half}l.36 ${half}l-.36 ${half}z`} />
    </g>
  );
}
