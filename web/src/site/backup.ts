// The backup file, with what this browser keeps for its visitor outside the service.
import { batch } from "@preact/signals";
import { call, callAndSave } from "../api/call";
import { keepProfile, profiles } from "../app/person";
import { randomId } from "../browser/random";
import { stored } from "../browser/storage";
import { addVisitorProgress, visitorProgress } from "../learn/course/progress";
import { heldSeats, seatsIn, type Seat } from "../play/game/seats";
import { visitorHasGames, visitorKey } from "../study/collection/kept";
import type { Belongings, DeviceKeys, Restored } from "../wire.gen";

const deviceKey = stored("device-key", "");

function deviceKeys(): DeviceKeys {
  deviceKey.value ||= randomId();
  return { key: deviceKey.value, tokens: profiles.value.map(({ token }) => token), collection: visitorKey.value };
}

export function saveBackup(): Promise<void> {
  const seats = Object.entries(heldSeats.value).flatMap(([game, held]) =>
    held.map(({ token, sides, organiser }) => ({ game, token, sides, organiser })),
  );
  const body: Belongings = { seats, ...visitorProgress(), collection: visitorKey.value };
  const today = new Date().toLocaleDateString("sv"); // which writes 2030-12-31
  return callAndSave(`autrait-backup-${today}.jsonl`, "backUp", { body });
}

export async function restoreBackup(file: Blob): Promise<Restored> {
  const restored = await call("restore", { body: new Blob([JSON.stringify(deviceKeys()), "\n", file]) }, { token: "" });
  const { seats = [], solved = [], stars, puzzles, collection } = restored.belongings;
  const held = new Map<string, Seat[]>();
  for (const { game, sides = [], ...seat } of seats) {
    const known = held.get(game) ?? seatsIn(game);
    held.set(game, known.some(({ token }) => token === seat.token) ? known : [...known, { ...seat, sides }]);
  }
  batch(() => {
    restored.people.forEach(keepProfile);
    heldSeats.value = { ...heldSeats.value, ...Object.fromEntries(held) };
    addVisitorProgress({ solved, stars, puzzles });
    if (collection) [visitorKey.value, visitorHasGames.value] = [collection, true];
  });
  return restored;
}

/** With no server, everyone in the database belongs on this device, whatever became of their tokens. */
export async function recallEveryone(): Promise<void> {
  (await call("everyone", { body: deviceKeys() }, { token: "" })).people.forEach(keepProfile);
}
