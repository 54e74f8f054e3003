// Takes the pictures of a game that the README and the docs show.
import { fileURLToPath } from "node:url";
import { dragMove } from "./harness/board";
import { expectExplained, Game } from "./harness/game";
import { Site } from "./harness/site";

const site = new Site();
await site.start();
try {
  for (const language of ["en", "fr"] as const) {
    const game = await Game.create(site, { clock: "10+5" });
    await game.play("e4 e5 Nc3 Nf6 Bc4 Bc5 d3 d6 Be3 Bxe3 fxe3 Nc6 Qd2 Bg4");
    await game.open("black");
    const page = await game.open("white", { language, pixelRatio: 1.5 });
    await dragMove(page, "e1c1");
    await expectExplained(page, "3.8.2.2");
    await page.screenshot({ path: fileURLToPath(new URL(`../docs/images/game-${language}.png`, import.meta.url)) });
  }
} finally {
  await site.stop();
}
