import { ArrowDownUp, Microscope, RotateCcw, Undo2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useCall, type Resource } from "../../api/useCall";
import { usePlace } from "../../app/place";
import { MoveBoard } from "../../board/MoveBoard";
import { t } from "../../i18n/i18n";
import { IconButton, LinkButton } from "../../ui/Button";
import { drawingOf, Explanation } from "../../ui/Explanation";
import type { FoundGames } from "../../wire.gen";
import { hasPosition, type Search } from "./search";
import { Tree } from "./Tree";

interface PositionPanelProps {
  search: Search;
  found: Resource<FoundGames> & { data: FoundGames };
  onChange: (change: Search) => void;
}

/** The board on which to play up to a position, and the opening tree from there. */
export function PositionPanel({ search, found, onChange }: PositionPanelProps) {
  const { position, line } = found.data;
  const { moves = [], chess960 } = search;
  const [flipped, setFlipped] = usePlace("flipped", false);
  const [tried, setTried] = useState<{ fen: string; move: string }>();
  const why = useCall("explain", tried?.fen === position.fen ? { body: { ...tried, chess960 } } : null).data?.move;
  const tree = useRef<HTMLDivElement>(null);
  useEffect(() => {
    tree.current?.scrollTo(0, 0);
  }, [position.fen]);
  const play = (move: string) => {
    const legal = position.legal.includes(move);
    setTried(legal ? undefined : { fen: position.fen, move });
    if (legal && found.fresh) onChange({ moves: [...moves, move] });
  };
  return (
    <>
      <div>
        <MoveBoard
          fen={position.fen}
          orientation={flipped ? "black" : "white"}
          lastMove={found.fresh ? moves.at(-1) : undefined}
          check={position.check_square}
          legal={position.legal}
          castlings={position.castlings}
          onMove={play}
          {...drawingOf(why)}
        />
        <div class="position-tools" data-repeats>
          <IconButton
            icon={RotateCcw}
            label={t("page-collection.position.reset")}
            aria-disabled={!hasPosition(search)}
            onClick={() => onChange({ fen: undefined, moves: undefined, chess960: undefined })}
          />
          <IconButton
            icon={Undo2}
            label={t("page-collection.position.back")}
            aria-disabled={moves.length === 0}
            onClick={() => onChange({ moves: moves.length > 1 ? moves.slice(0, -1) : undefined })}
          />
          <IconButton icon={ArrowDownUp} label={t("page.board.flip")} onClick={() => setFlipped(!flipped)} />
          <LinkButton
            small
            variant="quiet"
            icon={Microscope}
            href={`/analysis?fen=${encodeURIComponent(position.fen)}${chess960 ? "&chess960=1" : ""}`}
          >
            {t("page-collection.position.analyse")}
          </LinkButton>
        </div>
      </div>
      <div ref={tree} class="position-tree">
        <div class="position-name" aria-live="polite">
          {why && <Explanation tone="refusal" explanation={why} />}
          {position.opening && (
            <p>
              <span class="badge">{position.opening.eco}</span> {position.opening.name}
            </p>
          )}
          <p class="muted">{line || (!hasPosition(search) && t("page-collection.position.hint"))}</p>
        </div>
        <Tree found={found.data} onPlay={found.fresh ? play : undefined} />
      </div>
    </>
  );
}
