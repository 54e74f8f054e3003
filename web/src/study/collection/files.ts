// The files of games among those that are chosen or dropped, and how they travel.
import type { UploadedFile } from "../../wire.gen";

/** What the service takes in one request, less room for the list of files. */
const largestUpload = 59 << 20;

/** Small files travel together. */
const batch = { bytes: 8 << 20, files: 500 };

/** Whether a file of a folder is worth opening. */
function holdsGames(path: string): boolean {
  return /\.(pgn|zip|tar|tgz)(\.(gz|zst|bz2))?$/i.test(path) && !/\/(\.|__MACOSX)/.test(path);
}

/** The files of a file input, or those of games if it takes a folder. */
export function filesChosen(input: HTMLInputElement): File[] {
  const files = [...(input.files ?? [])];
  input.value = "";
  return files.filter(({ webkitRelativePath: path }) => !path || holdsGames(path));
}

/** The files that were dropped, with each folder replaced by its files of games. */
export async function filesDropped({ items }: DataTransfer): Promise<File[]> {
  // The items are gone once the event has been handled.
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const lists = dropped.map(async ({ entry, file }) => (entry?.isDirectory ? filesIn(entry) : file ? [file] : []));
  return (await Promise.all(lists)).flat();
}

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = (resolve: FileCallback, reject: ErrorCallback) => (entry as FileSystemFileEntry).file(resolve, reject);
    return holdsGames(entry.fullPath) ? [await new Promise<File>(file)] : [];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const entries: FileSystemEntry[] = [];
  for (let count = -1; count < entries.length;) {
    count = entries.length;
    entries.push(...(await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject))));
  }
  entries.sort((a, b) => a.name.localeCompare(b.name));
  return (await Promise.all(entries.map(filesIn))).flat();
}

/** Takes the files for one request off the front of a list. */
export function takeBatch(files: File[]): File[] {
  let bytes = 0;
  const end = files.findIndex(({ size }, i) => (bytes += size) > batch.bytes || i === batch.files);
  return files.splice(0, end < 0 ? files.length : Math.max(end, 1));
}

/** The body of an import, or nothing if a file is too large even when it is compressed. */
export async function uploadOf(files: File[]): Promise<Blob | undefined> {
  const contents = await Promise.all(files.map(async (file) => (file.size > largestUpload ? compressed(file) : file)));
  if (contents.some(({ size }) => size > largestUpload)) return undefined;
  const list: UploadedFile[] = files.map(({ name }, i) => ({ name, size: contents[i]?.size ?? 0 }));
  return new Blob([JSON.stringify(list), "\n", ...contents]);
}

async function compressed(file: File): Promise<Blob> {
  // Games seldom shrink to less than a fifth.
  if (file.size > 5 * largestUpload || /\.(zip|tgz|gz|zst|bz2)$/i.test(file.name)) return file;
  return new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}
