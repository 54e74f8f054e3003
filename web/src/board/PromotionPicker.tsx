import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/i18n";
import { PieceImage } from "./PieceImage";
import { cellOf, pieceOf, roleOf, type Color, type Square } from "./position";

interface PromotionPickerProps {
  square: Square;
  color: Color;
  orientation: Color;
  /** Gets the piece's letter as UCI writes it. */
  onPick: (letter: string) => void;
  onCancel: () => void;
}

/** The four pieces, in a column from the promotion square. Escape, Left, Right or a press elsewhere cancels. */
export function PromotionPicker({ square, color, orientation, onPick, onCancel }: PromotionPickerProps) {
  const choices = useRef<HTMLDivElement>(null);
  const [column, row] = cellOf(square, orientation);
  useLayoutEffect(() => {
    const before = document.activeElement;
    choices.current?.querySelector("button")?.focus({ preventScroll: true });
    return () => {
      if (before instanceof HTMLElement) before.focus({ preventScroll: true });
    };
  }, []);

  const onKeyDown = (event: KeyboardEvent) => {
    if (["Escape", "ArrowLeft", "ArrowRight"].includes(event.key)) return onCancel();
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    const focused = document.activeElement;
    const onwards = (event.key === "ArrowDown") === (row === 0);
    const next = onwards ? focused?.nextElementSibling : focused?.previousElementSibling;
    if (next instanceof HTMLElement) next.focus();
  };

  // On a touch screen, the tap that opened the picker ends in a click on the piece that is now under the finger.
  const pressed = useRef(false);
  const onPointerDown = (event: PointerEvent) => {
    pressed.current = true;
    if (event.target === event.currentTarget) onCancel();
  };

  return (
    <div
      class="promotion"
      onPointerDown={onPointerDown}
      onKeyDown={onKeyDown}
      onMouseDown={(event) => event.preventDefault()}
    >
      <div
        ref={choices}
        role="dialog"
        aria-label={t("page.board.promotion")}
        data-from={row === 0 ? "top" : "bottom"}
        style={{ left: `${column * 12.5}%` }}
      >
        {["q", "r", "b", "n"].map((letter) => (
          <button
            key={letter}
            type="button"
            aria-label={t(`page.role.${roleOf(letter)}`)}
            onClick={(event) => (pressed.current || event.detail === 0) && onPick(letter)}
          >
            <PieceImage piece={pieceOf(color, letter)} />
          </button>
        ))}
      </div>
    </div>
  );
}
