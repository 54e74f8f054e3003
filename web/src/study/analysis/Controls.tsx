import {
  ArrowDownUp,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Cpu,
  Redo2,
  Undo2,
  type LucideIcon,
} from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useKeys } from "../../browser/keys";
import { t, type Key } from "../../i18n/i18n";
import { IconButton } from "../../ui/Button";
import type { Session } from "./session";
import { last, next, previous, samePlace, sibling, startPlace, type Place } from "./tree";
import { engineOn } from "./useEngine";

const toggleEngine = () => (engineOn.value = !engineOn.value);

/** The buttons and keys that are always at hand: to step through the game, undo, and turn the engine on. */
export function Controls({ session, onFlip }: { session: Session; onFlip: () => void }) {
  const place = session.place.value;
  const record = () => session.game.value.record;
  const steps: [string, LucideIcon, Key, (from: Place) => Place][] = [
    ["Home", ChevronFirst, "page.moves.first", () => startPlace],
    ["ArrowLeft", ChevronLeft, "page.moves.previous", (from) => previous(record(), from)],
    ["ArrowRight", ChevronRight, "page.moves.next", (from) => next(record(), from)],
    ["End", ChevronLast, "page.moves.last", (from) => last(record(), from)],
  ];
  const forked = !samePlace(sibling(record(), place, 1), place);
  useKeys({
    ...Object.fromEntries(steps.map(([key, , , step]) => [key, () => session.go(step)])),
    // Elsewhere these two keys scroll, as usual.
    ArrowDown: forked ? () => session.go((from) => sibling(record(), from, 1)) : undefined,
    ArrowUp: forked ? () => session.go((from) => sibling(record(), from, -1)) : undefined,
    f: onFlip,
    l: toggleEngine,
  });
  useUndoKeys(session);
  return (
    <div class="analysis-controls stepper">
      <IconButton
        icon={Undo2}
        label={t("page-analysis.undo")}
        aria-disabled={session.past.value.length === 0}
        onClick={session.undo}
      />
      <IconButton
        icon={Redo2}
        label={t("page-analysis.redo")}
        aria-disabled={session.future.value.length === 0}
        onClick={session.redo}
      />
      <span>
        {steps.map(([key, icon, label, step]) => (
          <IconButton
            key={key}
            data-repeats
            icon={icon}
            label={t(label)}
            aria-disabled={samePlace(step(place), place)}
            onClick={() => session.go(step)}
          />
        ))}
      </span>
      <IconButton icon={ArrowDownUp} label={t("page.board.flip")} onClick={onFlip} />
      <IconButton icon={Cpu} label={t("page-analysis.engine")} aria-pressed={engineOn.value} onClick={toggleEngine} />
    </div>
  );
}

/** Ctrl+Z, and Ctrl+Y or Ctrl+Shift+Z. A field with text in it keeps them for that text. */
function useUndoKeys(session: Session): void {
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const { target, ctrlKey, metaKey, shiftKey } = event;
      const action = { z: shiftKey ? session.redo : session.undo, y: session.redo }[event.key.toLowerCase()];
      const inText =
        target instanceof Element && target.closest("dialog, textarea, input[type=text]:not(:placeholder-shown)");
      if (!action || !(ctrlKey || metaKey) || inText) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [session]);
}
