// The board's addresses. /analysis/ID is a game of the collection or one played here, /analysis?fen= a position,
// /analysis?draft= a text that this tab holds, and /analysis a new game.
// ply=N is the place after N half-moves: of the main line, or with line=B of that variation.
import { call } from "../../api/call";
import { asApiError } from "../../api/errors";
import { recall, remember } from "../../app/place";
import { navigate } from "../../app/router";
import { randomId } from "../../browser/random";
import { batch } from "@preact/signals";
import type { GameRecord, GameSource } from "../../wire.gen";
import { Saver, unsavedOf } from "./saver";
import { readGame, Session } from "./session";
import { movesTo, nearest, startPlace, type Place } from "./tree";

const originParams = ["fen", "chess960", "draft"];

const idIn = (url: URL) => url.pathname.split("/")[2] || undefined;

/** Tells one game's addresses from another's. */
export function originOf(url: URL): string {
  return idIn(url) ?? JSON.stringify(originParams.map((name) => url.searchParams.get(name)));
}

export function placeIn(url: URL, record: GameRecord): Place | undefined {
  if (!url.searchParams.has("ply")) return undefined;
  const branch = Number(url.searchParams.get("line"));
  const before = movesTo(record, record.branches[branch]?.from ?? startPlace).length;
  return nearest(record, { branch, moves: Number(url.searchParams.get("ply")) - before });
}

/** The address of a place, with whatever else the present address holds. */
export function addressOf(present: URL, id: string | undefined, record: GameRecord, place: Place): string {
  const query = new URLSearchParams(present.search);
  for (const name of ["line", ...(id ? originParams : [])]) query.delete(name);
  query.set("ply", String(movesTo(record, place).length));
  if (place.branch > 0) query.set("line", String(place.branch));
  return `${id ? `/analysis/${id}` : present.pathname}?${query}`;
}

/** Shows a text on the board. It joins the collection at once with keep, and otherwise when it is changed. */
export function analyse(source: GameSource, { keep = false, replace = false } = {}): void {
  batch(() => {
    navigate(`/analysis?draft=${randomId().slice(0, 6)}`, { replace });
    remember("source", { source, keep });
  });
}

/** The game that was last on the board. Coming back to it finds what can be undone. */
let latest: Session | undefined;

export async function openSession(url: URL): Promise<Session> {
  const id = idIn(url);
  latest = await (id ? openKept(id) : openNew(url.searchParams));
  latest.go(placeIn(url, latest.game.peek().record) ?? latest.game.peek().at);
  return latest;
}

async function openNew(query: URLSearchParams): Promise<Session> {
  const draft = query.has("draft")
    ? (recall("source") as { source: GameSource; keep: boolean } | undefined)
    : undefined;
  const tags = { FEN: query.get("fen"), Variant: query.has("chess960") && "Chess960" };
  const header = Object.entries(tags).map(([name, value]) => (value ? `[${name} ${JSON.stringify(value)}]\n` : ""));
  const session = new Session(await readGame(draft?.source ?? { pgn: `${header.join("")}*` }), new Saver());
  if (draft?.keep) session.save();
  return session;
}

async function openKept(id: string): Promise<Session> {
  const saver = new Saver(id);
  const known = latest?.saver.id.peek() === id && latest.saver.token === saver.token ? latest : undefined;
  const unsaved = unsavedOf(id);
  if (unsaved && known) return known;
  if (unsaved) {
    const session = new Session(await readGame({ pgn: unsaved.texts.at(-1) ?? "" }), saver);
    saver.version = unsaved.version;
    for (const text of unsaved.texts) saver.save(text);
    return session;
  }
  const kept = await call("keptGame", { id }, { token: saver.token }).catch((error: unknown) => {
    if (asApiError(error).status !== 404) throw error;
  });
  if (!kept) return openPlayed(id);
  if (known && kept.version > 0 && known.saver.version === kept.version) {
    known.reword();
    return known;
  }
  saver.version = kept.version;
  return new Session(await readGame({ pgn: kept.pgn }), saver);
}

/** A game that is under way, or someone else's. Changing it makes a copy. */
async function openPlayed(id: string): Promise<Session> {
  const file = await call("gamePGN", { id });
  return new Session(await readGame({ pgn: await file.text(), letters: "en" }), new Saver());
}
