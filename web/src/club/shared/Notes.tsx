import { TriangleAlert } from "lucide-preact";

/** More than these scroll, so that what follows them stays in sight. */
const fewNotes = 4;

/** Sentences that call for a second look. */
export function Notes({ notes = [] }: { notes?: string[] }) {
  if (notes.length === 0) return null;
  return (
    <div class="club-notes">
      <TriangleAlert size={18} />
      <ul tabIndex={notes.length > fewNotes ? 0 : undefined}>
        {notes.map((note, i) => (
          <li key={i}>{note}</li>
        ))}
      </ul>
    </div>
  );
}
