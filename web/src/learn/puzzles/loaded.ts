import { call } from "../../api/call";
import { stored } from "../../browser/storage";
import type { PuzzleFile } from "../../wire.gen";

/** The file of puzzles that was last loaded, for everyone who uses this browser. */
export const loadedFile = stored<(PuzzleFile & { name: string }) | null>("course.file", null);

/** The service reads no more, and lists far fewer puzzles than fit in it. */
const mostBytes = 1 << 20;

/** Reads the start of a file, however large. One with no puzzle is returned, and replaces nothing. */
export async function loadFile(file: File): Promise<PuzzleFile> {
  const head = new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
  const cut = file.size > mostBytes;
  const end = cut ? Math.max(head.lastIndexOf(10), head.lastIndexOf(13)) : head.length;
  const read = await call("readPuzzles", { body: new Blob([head.subarray(0, end)]) });
  if (read.puzzles.length > 0) loadedFile.value = { ...read, more: read.more || cut, name: file.name };
  return read;
}
