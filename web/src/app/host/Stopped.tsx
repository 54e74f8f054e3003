import { Power } from "lucide-preact";
import { t } from "../../i18n/i18n";
import { useTitle } from "../router";

/** Takes the place of the whole page, whose links would all lead nowhere. */
export function Stopped() {
  const title = t("page-host.stopped");
  useTitle(title);
  return (
    <main class="message-screen">
      <Power size={40} strokeWidth={1.4} />
      <h1 tabIndex={-1} ref={(heading) => heading?.focus()} class="host-stopped">
        {title}
      </h1>
      <p class="prose muted">{t("page-host.stopped-text")}</p>
    </main>
  );
}
