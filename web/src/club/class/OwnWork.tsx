import { Coffee } from "lucide-preact";
import { transport } from "../../api/transport";
import { address } from "../../app/router";
import { t } from "../../i18n/i18n";
import { LinkButton } from "../../ui/Button";
import { Link } from "../../ui/Link";
import type { ClassWork, Pupil } from "../../wire.gen";
import { Empty } from "../shared/Empty";
import { Done } from "./Grid";
import { keyOfWork } from "./useClass";

/** Where a pupil does some work, with the way back to the class on show. */
function addressOfWork({ lesson, theme }: ClassWork): string {
  return `/learn/${lesson ?? `puzzles/${theme}`}?from=${address.value.pathname}`;
}

/** What a pupil sees of their class. */
export function OwnWork({ work, me }: { work: ClassWork[]; me: Pupil }) {
  return (
    <section class="stack">
      <h2>{t("page-class.own", { Name: me.name })}</h2>
      {work.length === 0 && (
        <Empty icon={Coffee} title={t("page-class.own.none")} text={t("page-class.own.none.text")}>
          <LinkButton variant="primary" href="/learn">
            {t("page.nav.learn")}
          </LinkButton>
        </Empty>
      )}
      <ul class="club-cards">
        {work.map((set, i) => (
          <li key={keyOfWork(set)}>
            <Link class="card own-work" href={addressOfWork(set)}>
              <span class="eyebrow">{t(set.lesson ? "page-class.set.lesson" : "page-class.set.theme")}</span>
              <strong>{set.title}</strong>
              <Done work={set} done={{ done: me.work[i]?.done ?? 0, wrong: 0 }} />
              <progress class="done-bar" aria-hidden max={set.goal} value={me.work[i]?.done ?? 0} />
            </Link>
          </li>
        ))}
      </ul>
      <p class="muted">
        {t("page-class.own.seen")} {transport.hasServer && t("page-class.own.games")}
      </p>
    </section>
  );
}
