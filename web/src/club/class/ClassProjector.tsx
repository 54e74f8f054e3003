import "./class.css";
import { sharedAddress, useInfo } from "../../api/info";
import { OnlyOnThisComputer } from "../../app/host/OnlyOnThisComputer";
import { t } from "../../i18n/i18n";
import { QRImage } from "../../ui/QRImage";
import { Failure, Loading } from "../../ui/States";
import { Projection } from "../shared/Projection";
import { RoundBoards } from "./Games";
import { useClass } from "./useClass";

/** /club/class/ID/projector: the way in for the tablets, and then the games. It never shows anyone's work. */
export function ClassProjector({ id }: { id: string }) {
  const { shown, error, reload } = useClass(id);
  const info = useInfo().data;
  if (!shown || !info) return error ? <Failure text={error.message} onRetry={reload} /> : <Loading />;
  const link = sharedAddress(info, "/code");
  const address = <strong translate={false}>{link.replace("http://", "")}</strong>;
  return (
    <Projection
      title={shown.name}
      back={{ href: `/club/class/${id}`, label: t("page-class.back") }}
      trouble={error}
      beside={shown.round && info.origin && address}
    >
      {shown.round ? (
        <RoundBoards round={shown.round} fills />
      ) : info.origin ? (
        <div class="class-welcome">
          <QRImage text={link} label={t("page-club.qr")} />
          <p>{t("page-class.projector.join")}</p>
          {address}
        </div>
      ) : (
        <div class="class-welcome">
          <OnlyOnThisComputer />
        </div>
      )}
    </Projection>
  );
}
