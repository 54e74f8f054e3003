import { Circle, Eraser, MoveUpRight } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import { t, type Key } from "../../i18n/i18n";
import { Button, IconButton } from "../../ui/Button";
import type { Pen } from "./AnalysisBoard";
import type { Session } from "./session";
import { labelOf, moveAt, proseOf, signOf } from "./tree";

/** In the order of their keys, 1 to 6. */
export const moveGlyphs: [string, Key][] = [
  ["!", "page-analysis.glyph.good"],
  ["?", "page-analysis.glyph.mistake"],
  ["!!", "page-analysis.glyph.brilliant"],
  ["??", "page-analysis.glyph.blunder"],
  ["!?", "page-analysis.glyph.interesting"],
  ["?!", "page-analysis.glyph.dubious"],
];

const positionGlyphs: [string, Key][] = [
  ["+-", "page-analysis.glyph.white-wins"],
  ["±", "page-analysis.glyph.white-better"],
  ["⩲", "page-analysis.glyph.white-edge"],
  ["=", "page-analysis.glyph.equal"],
  ["∞", "page-analysis.glyph.unclear"],
  ["⩱", "page-analysis.glyph.black-edge"],
  ["∓", "page-analysis.glyph.black-better"],
  ["-+", "page-analysis.glyph.black-wins"],
];

const colors = ["G", "R", "B", "Y"] as const;

interface NotesProps {
  session: Session;
  pen: Pen;
  onPen: (pen: Pen) => void;
}

/** The comment, the glyphs and the drawings of the place on show. */
export function NotesPane({ session, pen, onPen }: NotesProps) {
  const [{ record }, place] = [session.game.value, session.place.value];
  const move = moveAt(record, place);
  const intro = record.branches[place.branch]?.intro;
  const key = `${place.branch} ${place.moves}`;
  const offered = [...moveGlyphs, ...positionGlyphs];
  const others = (move?.glyphs ?? []).filter((sign) => !offered.some(([known]) => known === sign));
  const glyph = (sign: string, name: string) => (
    <Button
      key={sign}
      small
      title={name}
      aria-label={`${signOf(sign)} ${name}`}
      aria-pressed={move?.glyphs?.includes(sign) ?? false}
      disabled={!move}
      onClick={() => session.edit({ action: "glyph", text: sign })}
    >
      {signOf(sign)}
    </Button>
  );
  const tool = (shape: Pen["shape"]) => ({
    "aria-pressed": pen.shape === shape,
    onClick: () => onPen({ ...pen, shape: pen.shape === shape ? undefined : shape }),
  });
  const drawn = (move ? move.marks : record.marks) ?? [];
  return (
    <>
      {move && place.branch > 0 && place.moves === 1 && intro && (
        <Comment
          key={`intro ${key}`}
          session={session}
          action="intro"
          label={t("page-analysis.comment.before", { Move: labelOf(move) })}
          texts={intro}
        />
      )}
      <Comment
        key={key}
        session={session}
        action="comment"
        label={move ? t("page-analysis.comment.on", { Move: labelOf(move) }) : t("page-analysis.comment.start")}
        texts={move ? move.comments : intro}
      />
      <div class="analysis-glyphs" role="group" aria-label={t("page-analysis.glyphs")}>
        {offered.map(([sign, name]) => glyph(sign, t(name)))}
        {others.map((sign) => glyph(sign, t("page-analysis.glyph.other")))}
      </div>
      <div class="analysis-pen" role="group" aria-label={t("page-analysis.pen")}>
        <IconButton icon={MoveUpRight} label={t("page-analysis.pen.arrow")} {...tool("arrow")} />
        <IconButton icon={Circle} label={t("page-analysis.pen.ring")} {...tool("ring")} />
        {colors.map((color) => (
          <button
            key={color}
            type="button"
            class="swatch"
            data-color={color}
            aria-label={t(`page-analysis.color.${color}`)}
            aria-pressed={pen.color === color}
            onClick={() => onPen({ shape: pen.shape ?? "arrow", color })}
          />
        ))}
        <IconButton
          icon={Eraser}
          label={t("page-analysis.pen.erase")}
          disabled={drawn.length === 0}
          onClick={() => session.edit({ action: "mark" })}
        />
      </div>
      <p class="field-hint" role="status">
        {pen.shape && t(`page-analysis.pen.${pen.shape}-hint`)}
        <span class="visually-hidden">
          {drawn
            .map(({ from, to }) =>
              t(from === to ? "page-analysis.drawn.ring" : "page-analysis.drawn.arrow", { From: from, To: to }),
            )
            .join(" ")}
        </span>
      </p>
    </>
  );
}

interface CommentProps {
  session: Session;
  action: "comment" | "intro";
  label: string;
  texts?: string[];
}

/** While it has the focus it shows what is being typed, and otherwise what the game holds. */
function Comment({ session, action, label, texts }: CommentProps) {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const at = session.place.value;
  const saved = proseOf(texts);
  const [field, setField] = useState({ saved, focused: false });
  if (field.saved !== saved) {
    setField({ ...field, saved });
    if (!field.focused) setTyped(undefined);
  }
  return (
    <div>
      <label class="field-label" for={id}>
        {label}
      </label>
      <textarea
        id={id}
        class="input"
        data-field={action}
        rows={2}
        value={typed ?? saved}
        onInput={({ currentTarget: { value: text } }) => {
          setTyped(text);
          session.type({ action, at, text });
        }}
        onFocus={() => setField({ saved, focused: true })}
        onBlur={() => {
          setField({ saved, focused: false });
          session.flush();
        }}
      />
    </div>
  );
}
