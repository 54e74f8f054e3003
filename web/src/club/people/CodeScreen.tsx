import { call } from "../../api/call";
import { address, navigate, useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { CodeForm } from "./forms";

/** Whoever types the code of a card goes where its QR code leads: to their tournament, or to their class. */
async function goOn(): Promise<void> {
  const club = await call("myClub", {}).catch(() => undefined);
  const event = club?.events.find(({ plays, over }) => plays && !over);
  const attended = club?.classes.find(({ attends }) => attends);
  navigate(event ? `/club/event/${event.id}` : attended ? `/club/class/${attended.id}` : "/me", { replace: true });
}

/** /code#CODE, which a person's QR code opens. The fragment keeps the code out of any server's log. */
export function CodeScreen() {
  useTitle(t("page-people.code.title"));
  const given = address.value.hash.slice(1);
  return (
    <div class="card stack person-card">
      <h1>{t("page-people.code.title")}</h1>
      <p class="muted">{t("page-people.code.lead")}</p>
      <CodeForm key={given} given={given} onDone={() => void goOn()} />
    </div>
  );
}
