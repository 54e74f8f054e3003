import "./site.css";
import { signal } from "@preact/signals";
import { address } from "../app/router";
import { t, type Key } from "../i18n/i18n";
import { Banner } from "../ui/Banner";
import { Button } from "../ui/Button";
import { update } from "./offline";
import { download } from "./program";
import { failed, stores } from "./service";

const dismissed = signal<Key[]>([]);

/** What the static site has to say of itself, on any screen, one thing at a time. With a server there is nothing. */
export function Notices() {
  const playing = /^\/(game|clock)/.test(address.value.pathname);
  const notices: [Key, boolean][] = [
    ["page-site.failed", failed.value],
    ["page-site.refused", !stores.value],
    ["page-site.update", update.value !== null && !playing],
  ];
  const [notice] = notices.find(([key, due]) => due && !dismissed.value.includes(key)) ?? [];
  return (
    <>
      {notice && (
        <Banner text={t(notice)} onDismiss={() => (dismissed.value = [...dismissed.value, notice])}>
          {notice === "page-site.update" && <UpdateButton />}
        </Banner>
      )}
      <Download />
    </>
  );
}

export function UpdateButton() {
  return (
    <Button small variant="primary" onClick={() => update.value?.()}>
      {t("page-site.update.accept")}
    </Button>
  );
}

/** It stays invisible for a moment, so that a start from the cache causes no flash. Unpacking takes the last of the bar. */
function Download() {
  if (!download.value || failed.value) return null;
  const { name, share } = download.value;
  const text = t(`page-site.loading.${name}`);
  return (
    <div class="site-download no-print" role="status">
      {text}
      <progress value={share * 0.9} aria-label={text} />
    </div>
  );
}
