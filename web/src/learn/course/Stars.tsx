import "./course.css";
import { Star } from "lucide-preact";
import { t } from "../../i18n/i18n";

/** From none to three. */
export function Stars({ earned }: { earned: number }) {
  return (
    <span class="stars" role="img" aria-label={t("page-course.stars", { Count: earned })}>
      {[1, 2, 3].map((star) => (
        <Star key={star} data-earned={star <= earned} strokeWidth={1.5} />
      ))}
    </span>
  );
}
