// The static site, offline, in Chromium, Firefox and WebKitGTK.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { engines, eventually, needs, visit, type Window } from "../harness/engines";
import { builtSite } from "../harness/files";

/** Someone at a window, who looks for things by a selector and their text. */
function userOf(window: Window) {
  const see = (selector: string, text = "") =>
    eventually(`${selector} "${text}"`, () =>
      window.read(`((found) => {
        found?.scrollIntoView({ block: "nearest", behavior: "instant" });
        const box = found?.getBoundingClientRect();
        return box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
      })([...document.querySelectorAll(${JSON.stringify(selector)})].find((e) => !e.disabled && e.textContent.includes(${JSON.stringify(text)})))`),
    ).catch(async (error: Error) => {
      assert.fail(
        `${error.message}, at ${String(await window.read("location.hash + ': ' + document.body.innerText"))}`,
      );
    }) as Promise<[number, number]>;
  const click = async (selector: string, text = "") => {
    await see(selector, text);
    await sleep(500); // The page takes a quicker click for the second half of a double one.
    await window.click(...(await see(selector, text)));
  };
  const squares = async (names: string) => {
    for (const name of names.split(" ")) await click(`[data-square="${name}"]`);
  };
  return { see, click, squares };
}

for (const engine of engines) {
  test(
    `${engine.name}: after one visit and with no network, a child learns, plays and reviews, and finds it all again`,
    needs(engine),
    async (t) => {
      const [window, host] = await visit(t, engine, builtSite());
      const { see, click, squares } = userOf(window);
      await see(".site-teaser", "no internet");
      await host.stop();
      await window.restart();

      await window.goto(`${host.url}#/learn/board`);
      await click("button", "Try it on the board");
      await see(".question", "three squares");
      await squares("e4 b6 h1");
      await click("button", "Continue");
      await click("main button", "c6");
      await click("button", "Continue");
      await see(".question", "queens");
      await squares("d1 e1 d8 e8");
      await click("button", "Continue");
      await see(".question", "rank");
      await squares("b1 h1 c1 e1 g1 d1 a1 f1");
      await click("button", "Continue");
      await see("h1, h2", "Lesson finished");

      // After Qf8+, the computer's only move is mate.
      await window.goto(
        `${host.url}#/?new=computer&fen=${encodeURIComponent("2r4k/6pp/8/8/8/5Q2/4P1P1/4RKR1 w - - 0 1")}`,
      );
      await click("dialog button", "Start the game");
      await see('[data-square="f3"][data-piece="Q"]:not(dialog *)');
      await squares("f3 f8");
      await click("a", "Review");
      await see("button", "1 blunder");

      await window.restart();
      await window.goto(`${host.url}#/learn/course/rules`);
      await see(".lesson-card", "finished");
      await click(".wordmark", "autrait");
      await click(".game-card", "0–1");
      await see('[data-square="f8"][data-piece="r"]');
    },
  );
}
