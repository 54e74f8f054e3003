/** Under this, a clock is low. */
export const lowMs = 10_000;

const twoDigits = (n: number) => String(n).padStart(2, "0");

/** "1:30:00", "4:59", and with tenths under ten seconds. */
export function formatTime(ms: number): string {
  if (ms < lowMs) return `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits(seconds % 60)}`;
}
