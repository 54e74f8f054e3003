import { ArrowDownUp, ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, type LucideIcon } from "lucide-preact";
import { useKeys } from "../../browser/keys";
import { t, type Key } from "../../i18n/i18n";
import { IconButton } from "../../ui/Button";
import type { GameRecord } from "../../wire.gen";
import { last, next, previous, samePlace, sibling, startPlace, type Place } from "./tree";

interface ControlsProps {
  record: GameRecord;
  place: Place;
  /** Takes a function of the present place, so that keys pressed in a burst all count. */
  onStep: (step: (place: Place) => Place) => void;
  onFlip: () => void;
}

/** The buttons and keys that move through a game and its variations. */
export function Controls({ record, place, onStep, onFlip }: ControlsProps) {
  const steps: [string, LucideIcon, Key, (from: Place) => Place][] = [
    ["Home", ChevronFirst, "page.moves.first", () => startPlace],
    ["ArrowLeft", ChevronLeft, "page.moves.previous", (from) => previous(record, from)],
    ["ArrowRight", ChevronRight, "page.moves.next", (from) => next(record, from)],
    ["End", ChevronLast, "page.moves.last", (from) => last(record, from)],
  ];
  const forked = !samePlace(sibling(record, place, 1), place);
  useKeys({
    ...Object.fromEntries(steps.map(([key, , , step]) => [key, () => onStep(step)])),
    // Elsewhere these two keys scroll, as usual.
    ArrowDown: forked ? () => onStep((from) => sibling(record, from, 1)) : undefined,
    ArrowUp: forked ? () => onStep((from) => sibling(record, from, -1)) : undefined,
  });
  return (
    <div class="stepper" data-repeats>
      {steps.map(([key, icon, label, step]) => (
        <IconButton
          key={key}
          icon={icon}
          label={t(label)}
          aria-disabled={samePlace(step(place), place)}
          onClick={() => onStep(step)}
        />
      ))}
      <IconButton icon={ArrowDownUp} label={t("page.board.flip")} onClick={onFlip} />
    </div>
  );
}
