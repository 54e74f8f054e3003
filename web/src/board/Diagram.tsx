import { Ground, Overlay, type Scene } from "./Drawing";
import { spriteOf } from "./PieceImage";
import { cellOf, placementOf } from "./position";

/** A still picture of a position, as wide as its parent. Without a label it is decoration. */
export function Diagram({ label, ...scene }: Scene & { label?: string }) {
  return (
    <svg class="diagram" viewBox="0 0 8 8" role={label ? "img" : undefined} aria-label={label} aria-hidden={!label}>
      <Ground {...scene} />
      {[...placementOf(scene.fen)].map(([square, piece]) => (
        <use
          key={square}
          href={spriteOf(piece)}
          transform={`translate(${cellOf(square, scene.orientation ?? "white").join(" ")}) translate(.03 .03) scale(.0235)`}
        />
      ))}
      <Overlay {...scene} />
    </svg>
  );
}
