import { address, navigate, useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { CodeForm } from "./forms";

/** /code#CODE, which a person's QR code opens. The fragment keeps the code out of any server's log. */
export function CodeScreen() {
  useTitle(t("page-people.code.title"));
  const given = address.value.hash.slice(1);
  return (
    <div class="card stack person-card">
      <h1>{t("page-people.code.title")}</h1>
      <p class="muted">{t("page-people.code.lead")}</p>
      <CodeForm key={given} given={given} onDone={() => navigate("/me", { replace: true })} />
    </div>
  );
}
