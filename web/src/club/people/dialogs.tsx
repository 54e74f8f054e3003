import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/call";
import { sharedAddress, useInfo } from "../../api/info";
import { useAction } from "../../api/useAction";
import { keepProfile } from "../../app/person";
import { OnlyOnThisComputer } from "../../app/host/OnlyOnThisComputer";
import { t } from "../../i18n/i18n";
import { longestName } from "../../play/game/wording";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Fields";
import { Problem } from "../../ui/Problem";
import { QRImage } from "../../ui/QRImage";
import { Loading } from "../../ui/States";
import type { DeviceCode, Profile } from "../../wire.gen";
import { PicturePicker } from "./Avatar";

export function EditDialog({ me, onClose }: { me: Profile; onClose: () => void }) {
  const [name, setName] = useState(me.name);
  const [picture, setPicture] = useState(me.picture);
  const { run, busy, error } = useAction();
  const save = async () => {
    keepProfile({ ...me, ...(await call("changeMe", { body: { name, picture } })) });
    onClose();
  };
  return (
    <Dialog title={t("page-people.edit")} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          run(save);
        }}
      >
        <TextField label={t("page-people.name")} value={name} maxLength={longestName} onInput={setName} />
        <PicturePicker value={picture} onChange={setPicture} />
        <Problem error={error} />
        <Button type="submit" variant="primary" aria-busy={busy}>
          {t("page-people.save")}
        </Button>
      </form>
    </Dialog>
  );
}

/** Gives a new code each time that it opens, which ends the last one. */
export function CodeDialog({ onClose }: { onClose: () => void }) {
  const [issued, setIssued] = useState<DeviceCode>();
  const { run, error } = useAction();
  const info = useInfo().data;
  const issue = () => run(async () => setIssued(await call("myCode", {})));
  // oxlint-disable-next-line react/exhaustive-deps -- once: another code would end the one on show.
  useEffect(issue, []);
  return (
    <Dialog title={t("page-people.other-device")} onClose={onClose}>
      <Problem error={error} onRetry={issue} />
      {!issued && !error && <Loading />}
      {issued && (
        <>
          <div class="device-code">
            {info?.origin && (
              <QRImage text={sharedAddress(info, `/code#${issued.code}`)} label={t("page-people.code.qr")} />
            )}
            <strong translate={false}>{issued.code}</strong>
          </div>
          <p>{info?.origin ? t("page-people.code.how", { Address: info.origin }) : t("page-people.code.local")}</p>
          <OnlyOnThisComputer />
          <p class="muted">{t("page-people.code.secret", { Minutes: issued.minutes })}</p>
        </>
      )}
    </Dialog>
  );
}
