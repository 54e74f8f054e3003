import { ArrowLeft } from "lucide-preact";
import { call } from "../../api/call";
import { seatsIn } from "../../play/game/seats";
import { t } from "../../i18n/i18n";
import { LinkButton } from "../../ui/Button";
import { Failure, Loading, NotFound } from "../../ui/States";
import { Study } from "./Study";
import { useRecord } from "./useRecord";
import { useReview } from "./useReview";

/** The review of a game that was played on this server. */
export function ReviewScreen({ id }: { id: string }) {
  const { data, error, reload } = useRecord(async (signal) => {
    const file = await call("gamePGN", { id }, { signal });
    return { pgn: await file.text(), letters: "en" };
  });
  const reviewing = useReview(id, true);
  if (!data) {
    if (error?.status === 404) return <NotFound text={error.message} />;
    return error ? <Failure text={error.message} onRetry={reload} /> : <Loading />;
  }
  return (
    <Study recorded={data} reviewing={reviewing} side={seatsIn(id)[0]?.sides[0]}>
      <LinkButton small variant="quiet" icon={ArrowLeft} href={`/game/${id}`}>
        {t("page-viewer.back-to-game")}
      </LinkButton>
    </Study>
  );
}
