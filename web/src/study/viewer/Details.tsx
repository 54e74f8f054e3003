import { t } from "../../i18n/i18n";
import { CopyButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { RecordTag } from "../../wire.gen";
import { readableTags } from "./tags";

/** The tags of the game, and the position on the board. */
export function Details({ tags, fen, onClose }: { tags: RecordTag[]; fen: string; onClose: () => void }) {
  return (
    <Dialog title={t("page-viewer.details")} onClose={onClose}>
      <div class="stack">
        <dl class="viewer-tags">
          {[...readableTags(tags), { name: t("page-viewer.position"), value: fen }].map(({ name, value }) => (
            <>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </>
          ))}
        </dl>
        <p class="muted for-keyboards">{t("page-viewer.keys")}</p>
        <div class="row">
          <CopyButton text={fen}>{t("page-viewer.copy-fen")}</CopyButton>
        </div>
      </div>
    </Dialog>
  );
}
