import { Archive, LogOut, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { call, callAndSave } from "../../api/call";
import { transport } from "../../api/transport";
import { useAction } from "../../api/useAction";
import { forgetPerson } from "../../app/person";
import { navigate } from "../../app/router";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { Button, LinkButton } from "../../ui/Button";
import { Confirmation } from "../../ui/Confirmation";
import { Explanation } from "../../ui/Explanation";
import { Problem } from "../../ui/Problem";
import { SaveButton } from "../../ui/SaveButton";
import type { Profile } from "../../wire.gen";
import { adoptBelongings, visitorHasBelongings } from "./belongings";

/** Offers a person what a visitor has done on this device. */
export function Unclaimed({ me, onAdopted }: { me: Profile; onAdopted: () => void }) {
  const { run, busy, error } = useAction();
  if (!visitorHasBelongings()) return null;
  return (
    <Explanation explanation={{ text: t("page-people.unclaimed") }}>
      <Button small aria-busy={busy} onClick={() => run(() => adoptBelongings(me.token).then(onAdopted))}>
        {t("page-people.unclaimed.adopt")}
      </Button>
      <Problem error={error} />
    </Explanation>
  );
}

/** Taking away, or deleting, all that is a person's. */
export function OwnData({ me }: { me: Profile }) {
  const [asking, setAsking] = useState<"leave" | "delete" | null>(null);
  const goAway = async () => {
    if (asking === "delete") {
      await call("deleteMe", {});
      announce(t("page-people.deleted", { Name: me.name }));
    }
    forgetPerson(me.token);
    navigate("/", { replace: true });
  };
  return (
    <section class="home-section">
      <h2>{t("page-people.data")}</h2>
      <p class="muted">{t(transport.hasServer ? "page-people.data.server" : "page-people.data.browser")}</p>
      <div class="row">
        <SaveButton save={() => callAndSave("autrait-games.pgn", "myPGN", {})}>
          {t("page-people.export.games")}
        </SaveButton>
        <SaveButton save={() => callAndSave("autrait-backup.jsonl", "exportMe", {})}>
          {t("page-people.export.all")}
        </SaveButton>
        <LinkButton small icon={Archive} href="/device">
          {t("page-site.backup")}
        </LinkButton>
        {transport.hasServer && (
          <Button small icon={LogOut} onClick={() => setAsking("leave")}>
            {t("page-people.leave")}
          </Button>
        )}
        <Button small variant="danger" icon={Trash2} onClick={() => setAsking("delete")}>
          {t("page-people.delete")}
        </Button>
      </div>
      {asking && (
        <Confirmation
          title={t(`page-people.${asking}.title`, { Name: me.name })}
          text={t(`page-people.${asking}.text`)}
          confirm={t(`page-people.${asking}.confirm`)}
          onConfirm={goAway}
          onClose={() => setAsking(null)}
        />
      )}
    </section>
  );
}
