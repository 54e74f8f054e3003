/** Saves text or bytes as a file. */
export function download(name: string, content: BlobPart, type = "application/x-chess-pgn"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
