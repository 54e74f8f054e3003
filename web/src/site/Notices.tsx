import "./site.css";
import { signal } from "@preact/signals";
import { RefreshCw, TriangleAlert, X, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { address } from "../app/router";
import { t, type Key } from "../i18n/i18n";
import { Button, IconButton } from "../ui/Button";
import { update } from "./offline";
import { download } from "./program";
import { failed, stores } from "./service";

const dismissed = signal<Key[]>([]);

/** What the static site has to say of itself, on any screen. With a server there is nothing. */
export function Notices() {
  const playing = /^\/(game|clock)/.test(address.value.pathname);
  return (
    <>
      {failed.value && <Notice icon={TriangleAlert} text="page-site.failed" />}
      {!stores.value && <Notice icon={TriangleAlert} text="page-site.refused" />}
      {update.value && !playing && (
        <Notice icon={RefreshCw} text="page-site.update">
          <Button small variant="primary" onClick={update.value}>
            {t("page-site.update.accept")}
          </Button>
        </Notice>
      )}
      <Download />
    </>
  );
}

function Notice({ icon: Icon, text, children }: { icon: LucideIcon; text: Key; children?: ComponentChildren }) {
  if (dismissed.value.includes(text)) return null;
  return (
    <aside class="site-notice" aria-label={t(text)}>
      <Icon size={18} />
      <p role="status">{t(text)}</p>
      {children}
      <IconButton
        icon={X}
        label={t("page-site.dismiss")}
        onClick={() => (dismissed.value = [...dismissed.value, text])}
      />
    </aside>
  );
}

/** It stays invisible for a moment, so that a start from the cache causes no flash. */
function Download() {
  if (!download.value) return null;
  const { name, share } = download.value;
  return (
    <div class="site-download" role="status">
      {t(`page-site.loading.${name}`)}
      <progress value={share * 0.95} aria-label={t(`page-site.loading.${name}`)} />
    </div>
  );
}
