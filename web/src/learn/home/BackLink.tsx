import "./learn.css";
import { ChevronLeft } from "lucide-preact";
import { t } from "../../i18n/i18n";
import { Link } from "../../ui/Link";

/** The way up from a screen of the Learn tab. */
export function BackLink() {
  return (
    <Link class="learn-back no-print" href="/learn">
      <ChevronLeft size={18} />
      {t("page.nav.learn")}
    </Link>
  );
}
