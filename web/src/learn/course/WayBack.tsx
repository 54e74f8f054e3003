// The ways out of a lesson or a sitting of puzzles.
import { ChevronLeft, Undo2 } from "lucide-preact";
import { address } from "../../app/router";
import { t } from "../../i18n/i18n";
import { LinkButton } from "../../ui/Button";
import { Link } from "../../ui/Link";

/** A class that has set the work on show names itself in "from". */
function classAddress(): string | undefined {
  return /^\/club\/class\/\w+$/.exec(address.value.searchParams.get("from") ?? "")?.[0];
}

/** The arrow at the top. From a class's work, it leads to that class instead of href. */
export function WayBack({ href, label }: { href: string; label: string }) {
  const own = classAddress();
  return (
    <Link class="button button-quiet button-icon" href={own ?? href} aria-label={own ? t("page-class.back") : label}>
      <ChevronLeft size={22} />
    </Link>
  );
}

/** Offered when a class's work is done. */
export function BackToClass() {
  const own = classAddress();
  if (!own) return null;
  return (
    <LinkButton icon={Undo2} href={own}>
      {t("page-class.back")}
    </LinkButton>
  );
}
