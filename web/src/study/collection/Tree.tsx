import "./tree.css";
import { locale, t } from "../../i18n/i18n";
import type { FoundGames, GameCount } from "../../wire.gen";
import { numeral } from "./counts";

interface TreeProps {
  found: FoundGames;
  /** It is left out while the tree is that of an earlier position. */
  onPlay?: (uci: string) => void;
}

/** The moves that were played from a position, and how those games ended. */
export function Tree({ found: { tree, games }, onPlay }: TreeProps) {
  if (tree.length === 0) {
    return <p class="muted tree-empty">{t(games > 0 ? "page-collection.tree.ended" : "page-collection.tree.none")}</p>;
  }
  return (
    <table class="tree" aria-label={t("page-collection.tree")} aria-busy={!onPlay}>
      <thead>
        <tr>
          <th scope="col">{t("page-collection.tree.move")}</th>
          <th scope="col">{t("page-collection.tree.games")}</th>
          <th scope="col">{t("page-collection.tree.results")}</th>
        </tr>
      </thead>
      <tbody>
        {/* Rows are keyed by their place, so that the keyboard's focus outlives the move that it plays. */}
        {tree.map((move, place) => (
          <tr key={place} title={move.opening && `${move.opening.eco} ${move.opening.name}`}>
            <th scope="row">
              <button type="button" onClick={() => onPlay?.(move.uci)}>
                {move.san}
              </button>
            </th>
            <td>{numeral(move.games)}</td>
            <td>
              <Results count={move} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A share has its figure only where there is room for it. */
const narrowest = 0.17;

function Results({ count: { white, draws, black } }: { count: GameCount }) {
  const decided = white + draws + black;
  if (decided === 0) return <span class="muted">{t("page-collection.tree.undecided")}</span>;
  const label = t("page-collection.tree.score", { White: white, Draws: draws, Black: black });
  return (
    <div class="tree-results" role="img" aria-label={label}>
      {Object.entries({ white, draws, black }).map(([name, games]) => (
        <span key={name} data-result={name} style={{ flexGrow: games }}>
          {games / decided >= narrowest && (games / decided).toLocaleString(locale(), { style: "percent" })}
        </span>
      ))}
    </div>
  );
}
