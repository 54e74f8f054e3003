import "./site.css";
import { Archive, FileUp, MonitorSmartphone, SquarePlus, WifiOff } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useInfo } from "../api/info";
import { transport } from "../api/transport";
import { useAction } from "../api/useAction";
import { useTitle } from "../app/router";
import { t } from "../i18n/i18n";
import { ExportLink } from "../play/home/GameLists";
import { Button, LinkButton } from "../ui/Button";
import { Explanation } from "../ui/Explanation";
import { Problem } from "../ui/Problem";
import { SaveButton } from "../ui/SaveButton";
import type { Restored } from "../wire.gen";
import { restoreBackup, saveBackup } from "./backup";
import { lasting, learnIfLasting } from "./lasting";
import { UpdateButton } from "./Notices";
import { install, offline, update } from "./offline";
import { stores } from "./service";

const project = "https://github.com/autrait/autrait";

function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}

export function deviceTitle(): string {
  return t(transport.hasServer ? "page-site.backup" : "page-site.device");
}

/** /device: backups and, with no server, all else about keeping autrait on this device. */
export function DeviceScreen() {
  useTitle(deviceTitle());
  return (
    <div class="page stack device">
      <h1>{deviceTitle()}</h1>
      {!transport.hasServer && <Offline />}
      <Backup />
      {!transport.hasServer && <OtherDevices />}
    </div>
  );
}

function Offline() {
  return (
    <section class="card stack">
      <h2>
        <WifiOff size={22} />
        {t("page-site.offline")}
      </h2>
      <div role="status">
        <Explanation
          tone={offline.value === "ready" ? "success" : "info"}
          explanation={{ text: t(`page-site.offline.${offline.value}`) }}
        />
      </div>
      {update.value && (
        <Explanation explanation={{ text: t("page-site.update") }}>
          <UpdateButton />
        </Explanation>
      )}
      {!isInstalled() && offline.value !== "impossible" && (
        <p>{t(install.value ? "page-site.install.why" : "page-site.install.how")}</p>
      )}
      {install.value && (
        <div class="row">
          <InstallButton />
        </div>
      )}
    </section>
  );
}

function InstallButton() {
  return (
    <Button small variant="primary" icon={SquarePlus} onClick={() => install.value?.()}>
      {t("page-site.install")}
    </Button>
  );
}

function whereThingsAre(canBackUp: boolean): string {
  if (transport.hasServer) return t(canBackUp ? "page-site.backup.host" : "page-site.backup.guest");
  if (!stores.value) return t("page-site.refused");
  return t(lasting.value ? "page-site.backup.lasting" : "page-site.backup.fragile");
}

function Backup() {
  const info = useInfo().data;
  const picker = useRef<HTMLInputElement>(null);
  const { run, busy, error } = useAction();
  const [restored, setRestored] = useState<Restored | null>(null);
  useEffect(learnIfLasting, []);
  const restore = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    setRestored(null);
    run(() => restoreBackup(file).then(setRestored));
  };
  return (
    <section class="card stack">
      <h2>
        <Archive size={22} />
        {t("page-site.backup.file")}
      </h2>
      {info && <p>{whereThingsAre(info.can_back_up)}</p>}
      <p class="muted">{t("page-site.backup.restoring")}</p>
      <div class="row">
        {info?.can_back_up && <SaveButton save={saveBackup}>{t("page-site.backup.save")}</SaveButton>}
        <Button small icon={FileUp} aria-busy={busy} onClick={() => busy || picker.current?.click()}>
          {t("page-site.backup.restore")}
        </Button>
        {info?.can_list && <ExportLink />}
        <input ref={picker} type="file" hidden onChange={({ currentTarget }) => restore(currentTarget)} />
      </div>
      <Problem error={error} />
      <div class="stack problem" role="status">
        {restored && restored.summary.length > 0 && (
          <Explanation tone="success" explanation={{ text: restored.summary.join(" ") }} />
        )}
        {restored?.warnings.map((text) => (
          <Explanation key={text} tone="refusal" explanation={{ text }} />
        ))}
      </div>
    </section>
  );
}

function OtherDevices() {
  return (
    <section class="card stack" id="server">
      <h2>
        <MonitorSmartphone size={22} />
        {t("page-site.server")}
      </h2>
      <p>{t("page-site.server.text")}</p>
      <div class="row">
        <a class="button button-plain button-small" href={project} target="_blank" rel="noreferrer">
          {t("page-site.server.get")}
        </a>
      </div>
    </section>
  );
}

/** For the home page of the static site, until it is on the home screen. */
export function InstallTeaser() {
  if (transport.hasServer || isInstalled() || offline.value !== "ready") return null;
  return (
    <div class="card row site-teaser">
      <p>{t("page-site.teaser")}</p>
      {install.value ? (
        <InstallButton />
      ) : (
        <LinkButton small icon={SquarePlus} href="/device">
          {t("page-site.install")}
        </LinkButton>
      )}
    </div>
  );
}
