import { useEffect } from "preact/hooks";
import { usePlace } from "../../app/place";
import { address, navigate } from "../../app/router";
import { startFen } from "../../board/position";

const mostUndone = 100;

/** The position being set up, and those before it. Back and reload keep them, and the address names the present one. */
export function useDraft() {
  const query = address.peek().searchParams;
  const [fens, setFens] = usePlace("positions", [query.get("fen") ?? startFen]);
  const [chess960, setChess960] = usePlace("chess960", query.get("chess960") === "1");
  const fen = fens.at(-1) ?? startFen;

  useEffect(() => {
    // Browsers refuse to rewrite the address on every key stroke.
    const named = new URLSearchParams(chess960 ? { fen, chess960: "1" } : { fen });
    const timer = setTimeout(
      () => address.peek().pathname.startsWith("/editor") && navigate(`?${named}`, { replace: true }),
      300,
    );
    return () => clearTimeout(timer);
  }, [fen, chess960]);

  return {
    fen,
    setFen: (next: string) => setFens((all) => (next === all.at(-1) ? all : [...all.slice(-mostUndone), next])),
    chess960,
    setChess960,
    undo: fens.length > 1 ? () => setFens(fens.slice(0, -1)) : undefined,
  };
}
