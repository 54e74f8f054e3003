import { TriangleAlert } from "lucide-preact";

/** Sentences that call for a second look. */
export function Notes({ notes = [] }: { notes?: string[] }) {
  if (notes.length === 0) return null;
  return (
    <div class="club-notes">
      <TriangleAlert size={18} />
      <ul>
        {notes.map((note, i) => (
          <li key={i}>{note}</li>
        ))}
      </ul>
    </div>
  );
}
