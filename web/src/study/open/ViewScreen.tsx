import "./open.css";
import { useEffect } from "preact/hooks";
import { address } from "../../app/router";
import { t } from "../../i18n/i18n";
import { Failure, Loading } from "../../ui/States";
import type { GameSource } from "../../wire.gen";
import { analyse } from "../analysis/address";
import { collection } from "./file";
import { GameList } from "./GameList";
import { ImportForm } from "./ImportForm";

/** The form at /view, and the list of what it opened at /view?games. Each game, at /view?game=N, leads to the board. */
export function ViewScreen() {
  const query = address.value.searchParams;
  const opened = collection.value;
  const source = opened?.games[Number(query.get("game")) - 1]?.source;
  if (source) return source.pgn ? <ToBoard source={source} /> : <Failure text={t("page-viewer.game-too-large")} />;
  return opened && query.has("games") ? <GameList collection={opened} /> : <ImportForm />;
}

function ToBoard({ source }: { source: GameSource }) {
  useEffect(() => analyse(source, { replace: true }), [source]);
  return <Loading />;
}
