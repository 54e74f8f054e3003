import "./movetext.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../i18n/i18n";
import type { GameRecord, RecordMove, ReviewSlip } from "../../wire.gen";
import { scoreOf } from "../../ui/score";
import { labelOf, numberOf, proseOf, signOf, verdictOn, type Place } from "./tree";

interface MoveTextProps {
  record: GameRecord;
  slips?: ReviewSlip[];
  place: Place;
  onSelect: (place: Place) => void;
}

/** The game as a book prints it. It takes one tab stop, and is drawn once: stepping only moves a mark. */
export function MoveText({ record, slips, place, onSelect }: MoveTextProps) {
  const box = useRef<HTMLDivElement>(null);
  const text = useMemo(() => <Branch record={record} slips={slips} id={0} />, [record, slips]);
  useLayoutEffect(() => (box.current ? markCurrent(box.current, place) : undefined), [place, text]);
  const select = ({ target }: MouseEvent) => {
    const { branch, moves } = (target instanceof Element && target.closest("button")?.dataset) || {};
    if (branch && moves) onSelect({ branch: Number(branch), moves: Number(moves) });
  };
  return (
    <div ref={box} class="movetext" role="group" tabIndex={0} aria-label={t("page.moves.label")} onClick={select}>
      {text}
      {record.branches[0]?.moves.length === 0 && <p class="muted">{t("page-analysis.no-moves")}</p>}
      {record.result !== "*" && <strong class="movetext-result">{scoreOf(record.result)}</strong>}
    </div>
  );
}

// It scrolls only the box, so that the board stays in view.
function markCurrent(box: HTMLElement, { branch, moves }: Place): () => void {
  const current = box.querySelector<HTMLElement>(`[data-branch="${branch}"][data-moves="${moves}"]`);
  current?.setAttribute("aria-current", "true");
  box.scrollTo(0, current ? current.offsetTop - box.clientHeight / 2 : 0);
  if (box.contains(document.activeElement)) (current ?? box).focus({ preventScroll: true });
  return () => current?.removeAttribute("aria-current");
}

const interrupts = (move?: RecordMove) => !move || move.comments || move.variations;

function Branch({ record, slips, id }: { record: GameRecord; slips?: ReviewSlip[]; id: number }) {
  const { intro, moves = [] } = record.branches[id] ?? {};
  const slipAt = (index: number) => slips?.find(({ ply }) => ply === index + 1);
  return (
    <>
      <Comments texts={intro} />
      {moves.map((move, index) => (
        <>
          <button
            type="button"
            tabIndex={-1}
            data-branch={id}
            data-moves={index + 1}
            data-judgement={slipAt(index)?.judgement}
            aria-label={[labelOf(move) + (move.glyphs?.join("") ?? ""), move.ply.spoken, slipAt(index)?.name]
              .filter(Boolean)
              .join(", ")}
          >
            {(move.ply.side === "white" || interrupts(moves[index - 1])) && <small>{numberOf(move)} </small>}
            {move.ply.san}
            {verdictOn(move, slipAt(index))}
            {move.glyphs?.map((glyph) => glyph !== verdictOn(move) && ` ${signOf(glyph)}`)}
          </button>{" "}
          <Comments texts={move.comments} />
          {move.variations?.map((variation) => (
            <>
              <div class="movetext-variation">
                <Branch record={record} id={variation} />
              </div>
              <Comments texts={record.branches[variation]?.outro} />
            </>
          ))}
        </>
      ))}
    </>
  );
}

function Comments({ texts }: { texts?: string[] }) {
  return texts ? <span class="movetext-comment">{proseOf(texts)} </span> : null;
}
