import { Power } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useAction } from "../../api/useAction";
import { t } from "../../i18n/i18n";
import { Button, CopyButton } from "../../ui/Button";
import { Confirmation } from "../../ui/Confirmation";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import { QRImage } from "../../ui/QRImage";
import type { Host } from "../../wire.gen";
import { letOthersJoin, quit, refreshHost } from "./host";

export function HostDialog({ host, onClose }: { host: Host; onClose: () => void }) {
  const [asking, setAsking] = useState<"close" | "quit">();
  const { run, busy, error } = useAction();
  useEffect(refreshHost, []);
  const toggle = () => (host.open ? setAsking("close") : run(() => letOthersJoin(true)));
  return (
    <>
      <Dialog title={t("page-host.title")} onClose={onClose}>
        <button
          type="button"
          role="switch"
          class="host-switch"
          aria-checked={host.open}
          aria-busy={busy}
          onClick={toggle}
        >
          {t("page-host.join")}
        </button>
        <p class="muted">{t("page-host.join-text")}</p>
        <Problem error={error} />
        {host.open && <Addresses addresses={host.addresses} />}
        <hr />
        <div class="host-quit">
          <p class="muted">{t("page-host.runs-on")}</p>
          <Button icon={Power} onClick={() => setAsking("quit")}>
            {t("page-host.quit")}
          </Button>
        </div>
      </Dialog>
      {asking && (
        <Confirmation
          title={t(`page-host.${asking}-title`)}
          text={t(`page-host.${asking}-text`)}
          confirm={t(`page-host.${asking}`)}
          onConfirm={asking === "quit" ? quit : () => letOthersJoin(false)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}

function Addresses({ addresses: [best, ...others] }: { addresses: string[] }) {
  if (!best) {
    return (
      <div class="host-quit" role="status">
        <p>{t("page-host.no-network")}</p>
        <Button onClick={refreshHost}>{t("page.retry")}</Button>
      </div>
    );
  }
  return (
    <>
      <div class="qr-with-text">
        <QRImage text={best} label={t("page-host.qr")} />
        <div class="host-address" role="status">
          <p>{t("page-host.scan")}</p>
          <strong>{best}</strong>
          <CopyButton small text={best}>
            {t("page-host.copy")}
          </CopyButton>
        </div>
      </div>
      <details class="disclosure">
        <summary>{t("page-host.trouble")}</summary>
        <p class="muted">
          {t("page-host.trouble-text")} {others.length > 0 && t("page-host.others", { Addresses: others.join(", ") })}
        </p>
      </details>
    </>
  );
}
