import { sharedAddress, useInfo } from "../../api/info";
import { OnlyOnThisComputer } from "../../app/host/OnlyOnThisComputer";
import { t } from "../../i18n/i18n";
import { CopyButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { QRImage } from "../../ui/QRImage";

/** An address of the page, for other devices to scan. */
export function ShareDialog(props: { title: string; text: string; path: string; onClose: () => void }) {
  const info = useInfo().data;
  const link = info && sharedAddress(info, props.path);
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <p>{props.text}</p>
      <OnlyOnThisComputer />
      {link && (
        <div class="qr-with-text">
          <QRImage text={link} label={t("page-club.qr")} />
          <div class="stack">
            <code class="shared-link">{link}</code>
            <CopyButton text={link}>{t("page-club.copy-link")}</CopyButton>
          </div>
        </div>
      )}
    </Dialog>
  );
}
