import { Wifi } from "lucide-preact";
import { useInfo } from "../../api/info";
import { transport } from "../../api/transport";
import { useAction } from "../../api/useAction";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { host, letOthersJoin } from "./host";

/** For a screen with a link for another device. While no other can reach this computer, it tells how to change that. */
export function OnlyOnThisComputer() {
  const { run, busy, error } = useAction();
  if (useInfo().data?.origin !== null || !transport.hasServer) return null;
  if (!host.value) return <p>{t("page-host.restart")}</p>;
  const { open } = host.value;
  return (
    <>
      <p>{t(open ? "page-host.no-network" : "page-host.join-text")}</p>
      <Button icon={Wifi} aria-busy={busy} onClick={() => run(() => letOthersJoin(true))}>
        {t(open ? "page.retry" : "page-host.join")}
      </Button>
      <Problem error={error} />
    </>
  );
}
