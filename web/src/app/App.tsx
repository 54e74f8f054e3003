import "./shell.css";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { BoardCall } from "../club/BoardCall";
import { LostPerson } from "../club/people/PersonButton";
import { t } from "../i18n/i18n";
import { Notices } from "../site/Notices";
import { Arrivals } from "../play/game/Arrivals";
import { Announcer } from "../ui/announcer";
import { Failure } from "../ui/States";
import { keepFocusIn } from "./focus";
import { Header } from "./Header";
import { hasQuit } from "./host/host";
import { Stopped } from "./host/Stopped";
import { person } from "./person";
import { address, screenOf } from "./router";
import { screenAt } from "./routes";
import { Waiting } from "./Waiting";

export function App() {
  const path = screenOf(address.value);
  const main = useRef<HTMLElement>(null);
  const shown = useRef(path);
  useEffect(() => (main.current ? keepFocusIn(main.current) : undefined), []);
  // As after a page load, the keyboard and screen readers start again from the top of a new screen.
  useEffect(() => {
    if (shown.current !== path) main.current?.focus({ preventScroll: true });
    shown.current = path;
  }, [path]);
  if (hasQuit.value) return <Stopped />;
  return (
    <>
      <button type="button" class="skip" onClick={() => main.current?.focus()}>
        {t("page.nav.skip")}
      </button>
      <Header />
      <Notices />
      <main ref={main} tabIndex={-1}>
        <Screen key={`${path} ${person.value?.id}`} path={path} />
      </main>
      <Arrivals />
      <LostPerson />
      <BoardCall />
      <Waiting />
      <Announcer />
    </>
  );
}

/** A screen starts afresh for each path and each person. */
function Screen({ path }: { path: string }) {
  const [crash] = useErrorBoundary((error) => reportError(error));
  if (crash) return <Failure text={t("page.error.unexpected")} onRetry={() => location.reload()} />;
  return <>{screenAt(path)}</>;
}
