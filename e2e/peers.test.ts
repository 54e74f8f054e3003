// Other programs read the PGN that autrait writes, and reach the same position.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { delimiter } from "node:path";
import { after, before, test } from "node:test";
import { Chess } from "chess.js";
import { makeFen } from "chessops/fen";
import { parsePgn, startingPosition, type Node, type PgnNodeData } from "chessops/pgn";
import { parseSan } from "chessops/san";
import type { Position } from "chessops/chess";
import { Server } from "./harness/server";

const server = new Server();
before(() => server.start());
after(() => server.remove());

const autrait = (args: string[], input: string) =>
  execFileSync(server.binary, [...args, "-"], { input, encoding: "utf8", stdio: "pipe" });
const board = (fen: string) => fen.split(" ").slice(0, 2).join(" ");

function readByChessJS(pgn: string): string {
  const chess = new Chess();
  chess.loadPgn(pgn);
  return chess.fen();
}

function readByChessops(pgn: string): string {
  const [game, ...others] = parsePgn(pgn);
  assert.ok(game && others.length === 0, "one game");
  // Every variation is replayed, and the main line gives the position.
  const replay = (node: Node<PgnNodeData>, position: Position): Position =>
    node.children.map((child) => {
      const [move, next] = [parseSan(position, child.data.san), position.clone()];
      assert.ok(move, child.data.san);
      next.play(move);
      return replay(child, next);
    })[0] ?? position;
  return makeFen(replay(game.moves, startingPosition(game.headers).unwrap()).toSetup());
}

const withGames = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/games` };
const hasPGNExtract = process.env.CI === "true" || !spawnSync("pgn-extract", ["--version"], { env: withGames }).error;

function readByPGNExtract(pgn: string): string {
  const { stdout, stderr } = spawnSync("pgn-extract", ["-s", "--quiet", "-F", "-w1000"], {
    input: pgn,
    encoding: "utf8",
    env: withGames,
  });
  assert.equal(stderr, "");
  return [...stdout.matchAll(/"(\S+\/\S+ [wb]) /g)].at(-1)?.[1] ?? stdout;
}

/** chess.js has no Chess960, and takes no escaped quote in a tag. */
function expectAllRead(pgn: string, { chessJS = true } = {}): void {
  const { fen } = JSON.parse(autrait(["check", "--json"], pgn)) as { fen: string };
  const readers = [readByChessops, ...(chessJS ? [readByChessJS] : []), ...(hasPGNExtract ? [readByPGNExtract] : [])];
  for (const read of readers) {
    assert.doesNotThrow(() => assert.equal(board(read(pgn)), board(fen)), `${read.name}:\n${pgn}`);
  }
}

const converted = {
  "comments in a row": "Title\n{a} {b} 1. d4 $1 {premier} {second [%clk 0:04:58]} ; third }\nd5 (=) 1-0 {end}",
  "comments around variations":
    "1. e4 ({or} 1. d4 {a} {b}) {c [%eval 0.2]} (1. c4 (1. g3) {d}) {e} ({words}) e5 2. Cf3!? ± *",
  "repeated tags": '[Event "a"]\n[Annotator "b"]\n[Annotator "c"]\n[Event "d"]\n\n1. e4 ½-½',
  "a continuation": "1. e4 e5 2. Nf3 (2... Nc6 3. Nc3) *",
  "a fragment": '[FEN "6k1/P7/8/8/8/8/8/R3K3 b Q - 0 1"]\n\n31... Kg7 32. a8=N Kg6 33. 0-0-0 *',
  "a long comment": `1. e4 {${"[%cal Ge2e4] % [word] été ".repeat(20)}} e5 *`,
};
for (const [name, text] of Object.entries(converted)) {
  test(`convert: ${name}`, () => expectAllRead(autrait(["convert"], text)));
}

test("convert: a quote in a name", () =>
  expectAllRead(autrait(["convert"], '[White "Jo "le fou" B"]\n1. e4'), { chessJS: false }));

test("review: annotations added to a game that has some", () => {
  const game = "1. e4 {a [%clk 0:05:00]} e5 2. Qh5 (2. Nf3) {b} Nc6 3. Bc4 Nf6 {c} 4. Qxf7# 1-0";
  expectAllRead(autrait(["review", "--pgn", "--nodes", "2000"], game));
});

/** Plays on one screen. A step is a move, or a command's type after "!". */
async function play(options: object, steps: string): Promise<string> {
  const post = async (path: string, body: object, token = "") => {
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
    const answer = await fetch(server.url + path, { method: "POST", headers, body: JSON.stringify(body) });
    assert.ok(answer.ok, await answer.clone().text());
    return (await answer.json()) as { id: string; token: string };
  };
  const { id, token } = await post("/api/games", { side: "both", name: "Zoé", ...options });
  for (const step of steps.split(" ")) {
    const [type, side] = step.slice(1).split(":");
    await post(
      `/api/games/${id}/commands`,
      { id: randomUUID(), ...(step.startsWith("!") ? { type, side } : { type: "move", move: step }) },
      token,
    );
  }
  return (await fetch(`${server.url}/api/games/${id}/pgn`)).text();
}

test("a timed game that ends in mate", async () => expectAllRead(await play({ clock: "5+3" }, "f2f3 e7e5 g2g4 d8h4")));

test("a timed game with an offer and a resignation", async () =>
  expectAllRead(
    await play({ clock: "40/90+30,30+30" }, "e2e4 e7e5 g1f3 !offer-draw:white !decline-draw:black b8c6 !resign:white"),
  ));

test("a game from a position, left unfinished", async () =>
  expectAllRead(await play({ clock: "5d3", fen: "4k3/1P6/8/8/8/8/8/4K2R b K - 0 40" }, "e8d7 b7b8q d7e6 e1g1")));

test("a game of Chess960", async () =>
  expectAllRead(
    await play({ chess960: true, fen: "nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq - 0 1" }, "f1g1 f8g8"),
    { chessJS: false },
  ));
