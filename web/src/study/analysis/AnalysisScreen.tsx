import { effect, untracked } from "@preact/signals";
import { Compass } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { asApiError, type ApiError } from "../../api/errors";
import { address, navigate } from "../../app/router";
import { language, t } from "../../i18n/i18n";
import { LinkButton } from "../../ui/Button";
import { Failure, Loading, MessageScreen } from "../../ui/States";
import { addressOf, openSession, originOf } from "./address";
import { Analysis } from "./Analysis";
import type { Session } from "./session";

function showAddress({ saver, game, place }: Session): void {
  const shown = addressOf(address.peek(), saver.id.value, game.value.record, place.value);
  untracked(() => navigate(shown, { replace: true }));
}

/** Safari throws once the address has been replaced 100 times in ten seconds, as a held key would. */
const burst = { most: 60, ms: 10_000, pauseMs: 300 };

/** Keeps the game and the place in the address, until the function that it returns is called. */
function keepAddress(session: Session): () => void {
  let times: number[] = [];
  return effect(() => {
    const [id] = [session.saver.id.value, session.game.value, session.place.value];
    const show = () => {
      times.push(performance.now());
      showAddress(session);
    };
    times = times.filter((time) => performance.now() - time < burst.ms);
    if (times.length < burst.most || (id && id !== originOf(address.peek()))) return show();
    const timer = setTimeout(show, burst.pauseMs);
    return () => clearTimeout(timer);
  });
}

/** The analysis board, for whichever game the address names. */
export function AnalysisScreen() {
  const origin = originOf(address.value);
  const [opened, setOpened] = useState<{ origin?: string; session?: Session; error?: ApiError }>({});
  const [attempt, setAttempt] = useState(0);
  // A game's address changes when it is first saved, and it stays on the board.
  const current = (opened.session?.saver.id.value ?? opened.origin) === origin;
  const { session, error } = current ? opened : {};
  const missing = session ? undefined : origin;

  useEffect(() => {
    if (missing === undefined) return;
    let wanted = true;
    openSession(address.peek()).then(
      (found) => {
        if (!wanted) return;
        showAddress(found);
        setOpened({ origin: missing, session: found });
      },
      (caught: unknown) => wanted && setOpened({ origin: missing, error: asApiError(caught) }),
    );
    return () => void (wanted = false);
  }, [missing, attempt]);

  useLayoutEffect(() => session && keepAddress(session), [session]);

  const spoken = useRef(language.value);
  const lang = language.value;
  useEffect(() => {
    if (spoken.current !== lang) session?.reword();
    spoken.current = lang;
  }, [lang, session]);

  if (session) return <Analysis key={opened.origin} session={session} />;
  if (error?.status === 404) {
    return (
      <MessageScreen icon={Compass} title={t("page.not-found.title")} text={t("page-analysis.not-found")}>
        <LinkButton variant="primary" href="/study">
          {t("page-analysis.to-collection")}
        </LinkButton>
      </MessageScreen>
    );
  }
  return error ? <Failure text={error.message} onRetry={() => setAttempt(attempt + 1)} /> : <Loading />;
}

/** The address of a played game's review. */
export function ReviewOfGame({ id }: { id: string }) {
  useEffect(() => navigate(`/analysis/${id}?review`, { replace: true }), [id]);
  return <Loading />;
}
