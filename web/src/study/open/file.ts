import { signal } from "@preact/signals";
import { call } from "../../api/call";
import { ApiError } from "../../api/errors";
import { navigate } from "../../app/router";
import { t } from "../../i18n/i18n";
import type { Collection } from "../../wire.gen";
import { analyse } from "../analysis/address";

const storageKey = "autrait.collection";
const largestUpload = 16 << 20;

function restore(): Collection | null {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey) ?? "null") as Collection | null;
  } catch {
    return null;
  }
}

/** The games that are open in this tab. They outlive a reload if the browser has room for them. */
export const collection = signal(restore());

/** Reads a file or a text, and goes to its list of games, or to its only game. A game that was typed is kept. */
export async function openFile(
  content: Blob,
  { letters, encoding, typed }: { letters: string; encoding: string; typed: boolean },
): Promise<void> {
  if (content.size > largestUpload) throw new ApiError(413, "too-large", { text: t("page-viewer.too-large") });
  const opened = await call("listFile", { letters, encoding, body: content });
  const [only, ...others] = opened.games;
  if (only?.source.pgn && others.length === 0) return analyse(only.source, { keep: typed && only.plies > 0 });
  collection.value = opened;
  try {
    sessionStorage.removeItem(storageKey);
    sessionStorage.setItem(storageKey, JSON.stringify(opened));
  } catch {
    // The signal still holds the games.
  }
  navigate(opened.games.length === 1 ? "/view?game=1" : "/view?games");
}
