import {
  ArrowLeft,
  Check,
  CloudOff,
  Download,
  Ellipsis,
  FilePlus,
  FolderOpen,
  Pencil,
  Play,
  Save,
  Trash2,
} from "lucide-preact";
import { useState } from "preact/hooks";
import { navigate, useTitle } from "../../app/router";
import type { Color } from "../../board/position";
import { download } from "../../browser/download";
import { useKeys } from "../../browser/keys";
import { t } from "../../i18n/i18n";
import { Button, CopyButton, IconButton, LinkButton } from "../../ui/Button";
import { Confirmation } from "../../ui/Confirmation";
import { Dialog } from "../../ui/Dialog";
import { dateInWords, playersOf, playedGameOf, tagOf } from "../tags";
import { Details } from "./Details";
import type { Session } from "./session";
import { fenAt, moveAt, movesTo } from "./tree";

const keys = [
  ["← →", "step"],
  ["↑ ↓", "fork"],
  ["M", "move"],
  ["C", "comment"],
  ["1 – 6", "glyph"],
  ["P", "promote"],
  ["X", "delete"],
  ["Ctrl+Z, Ctrl+Y", "undo"],
  ["L", "engine"],
  ["B", "best"],
  ["F", "flip"],
  ["J, K", "games"],
] as const;

/** The game's name, whether it is saved, and the ways to its tags and out of the board. */
export function Heading({ session, side }: { session: Session; side: Color }) {
  const { record, sheet } = session.game.value;
  const [dialog, setDialog] = useState<"details" | "menu" | "delete">();
  const close = () => setDialog(undefined);
  const players = playersOf(tagOf(record, "White"), tagOf(record, "Black"));
  const title = players || t(sheet ? "page-analysis.title.sheet" : "page-analysis.title");
  useTitle(title);
  useKeys({ "?": () => setDialog("menu") });
  const named = movesTo(record, session.place.value).flatMap(({ ply }) => ply.opening ?? []);
  const opening = named.slice(-1).map(({ eco, name }) => `${eco} ${name}`);
  const clock = moveAt(record, session.place.value)?.clock?.replace(/^0:(?=\d\d:)/, "");
  const state = session.saver.state.value;
  return (
    <header class="analysis-header">
      <h1>{title}</h1>
      <p class="muted">
        {state !== "new" && (
          <span class="analysis-saved" data-state={state}>
            {state === "failed" ? <CloudOff size={13} /> : <Check size={13} />}
            {t(`page-analysis.state.${state}`)}{" "}
          </span>
        )}
        {[clock, ...opening, tagOf(record, "Event"), dateInWords(tagOf(record, "Date"))].filter(Boolean).join(" · ")}
      </p>
      <div>
        {!sheet && <IconButton icon={Pencil} label={t("page-analysis.details")} onClick={() => setDialog("details")} />}
        <IconButton icon={Ellipsis} label={t("page-analysis.menu")} onClick={() => setDialog("menu")} />
      </div>
      {dialog === "details" && <Details session={session} onClose={close} />}
      {dialog === "menu" && (
        <Menu session={session} side={side} players={players} onDelete={() => setDialog("delete")} onClose={close} />
      )}
      {dialog === "delete" && (
        <Confirmation
          title={t("page-analysis.forget")}
          text={t(
            tagOf(record, "GameId") === session.saver.id.value
              ? "page-analysis.forget.played"
              : "page-analysis.forget.text",
          )}
          confirm={t("page-analysis.delete")}
          onConfirm={() => session.saver.delete().then(() => navigate("/study", { replace: true }))}
          onClose={close}
        />
      )}
    </header>
  );
}

interface MenuProps {
  session: Session;
  /** The side at the bottom of the board, which is the one to play on with. */
  side: Color;
  players: string;
  onDelete: () => void;
  onClose: () => void;
}

function Menu({ session, side, players, onDelete, onClose }: MenuProps) {
  const { record, pgn, source } = session.game.value;
  const text = pgn || source.pgn;
  const fen = fenAt(record, session.place.value);
  const position = `fen=${encodeURIComponent(fen)}&side=${side}${record.chess960 ? "&chess960=1" : ""}`;
  const fileName = `${players.replaceAll(/[^\p{L}\p{N}]+/gu, "-").slice(0, 80) || "autrait"}.pgn`;
  const played = playedGameOf(record);
  return (
    <Dialog title={t("page-analysis.menu")} onClose={onClose}>
      <div class="stack">
        <div class="analysis-menu">
          {session.saver.state.value === "new" && (
            <Button variant="primary" icon={Save} onClick={session.save}>
              {t("page-analysis.keep")}
            </Button>
          )}
          <Button icon={Download} onClick={() => download(fileName, text)}>
            {t("page-analysis.export")}
          </Button>
          <CopyButton text={text}>{t("page-analysis.copy-pgn")}</CopyButton>
          {fen && <CopyButton text={fen}>{t("page-analysis.copy-fen")}</CopyButton>}
          {fen && (
            <LinkButton icon={Play} href={`/?${position}`}>
              {t("page-analysis.play-on")}
            </LinkButton>
          )}
          {played && (
            <LinkButton icon={ArrowLeft} href={`/game/${played}`}>
              {t("page-analysis.back-to-game")}
            </LinkButton>
          )}
          {session.saver.id.value && (
            <LinkButton icon={FilePlus} href="/analysis">
              {t("page-analysis.new")}
            </LinkButton>
          )}
          <LinkButton icon={FolderOpen} href="/view">
            {t("page-viewer.another")}
          </LinkButton>
          {session.saver.state.value === "saved" && session.saver.version > 0 && (
            <Button variant="danger" icon={Trash2} onClick={onDelete}>
              {t("page-analysis.forget")}
            </Button>
          )}
        </div>
        <section class="for-keyboards">
          <h3 class="eyebrow">{t("page-analysis.keys")}</h3>
          <dl class="analysis-keys">
            {keys.map(([key, name]) => (
              <>
                <dt>{key}</dt>
                <dd>{t(`page-analysis.keys.${name}`)}</dd>
              </>
            ))}
          </dl>
          <p class="field-hint">{t("page-analysis.keys.draw")}</p>
        </section>
      </div>
    </Dialog>
  );
}
