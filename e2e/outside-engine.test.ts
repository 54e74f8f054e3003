// A server started with --engine.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { expectAnnounced } from "./harness/accessibility";
import { clickMove, expectPiece } from "./harness/board";
import { expectStatus, Game } from "./harness/game";
import { needsServer, startSite } from "./harness/site";

/** A UCI engine that knows one position, where it promotes to a rook, and dies on any other. */
const mockEngine = `#!/bin/sh
while read -r line; do
  case $line in
    uci) echo uciok ;;
    isready) echo readyok ;;
    "position fen 4k3/8/8/8/8/8/1p6/7K "*) known=yes ;;
    position*) known= ;;
    go*) [ "$known" ] || exit 1; echo bestmove b2b1r ;;
  esac
done
`;

const folder = mkdtempSync(join(tmpdir(), "autrait-engine-"));
const engine = join(folder, "engine");
writeFileSync(engine, mockEngine, { mode: 0o700 });
after(() => rmSync(folder, { recursive: true }));

const site = startSite(["--engine", engine]);

test("an outside engine's promotion letter is the piece on the board", needsServer, async () => {
  const game = await Game.create(site, { computer: 8, fen: "4k3/8/8/8/8/8/1p6/7K b - - 0 1" });
  const page = await game.open("white");
  await expectPiece(page, "b1", "r");
  await page.getByRole("gridcell", { name: "white king, in check" }).waitFor();
});

test("when the outside engine dies, the player is told and the game goes on", needsServer, async () => {
  const game = await Game.create(site, { computer: 1 });
  const page = await game.open("white");
  await clickMove(page, "e2e4");
  await page.locator(".prompt", { hasText: "engine" }).waitFor();
  await expectAnnounced(page, /^Black: /);
  await expectStatus(page, "Your move");
});
