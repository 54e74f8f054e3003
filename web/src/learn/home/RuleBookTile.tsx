import { BookOpen } from "lucide-preact";
import { t } from "../../i18n/i18n";
import { Tile } from "./Tile";

export function RuleBookTile() {
  return (
    <Tile href="/rules" title={t("page-course.book.title")} picture={BookOpen}>
      <p class="muted">{t("page-course.book.pitch")}</p>
    </Tile>
  );
}
