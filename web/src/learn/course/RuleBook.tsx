import "./book.css";
import { Printer, Puzzle } from "lucide-preact";
import { useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { Button, LinkButton } from "../../ui/Button";
import type { Lesson } from "../../wire.gen";
import { BackLink } from "../home/BackLink";
import { Articles, Points } from "./Points";
import { useCall } from "../../api/useCall";
import { Failure, Loading } from "../../ui/States";
import { Link } from "../../ui/Link";

/** The whole course as one document, to read or to print. */
export function RuleBook() {
  const { data, error, reload } = useCall("course", {});
  if (data) return <Book lessons={data.lessons} />;
  return error ? <Failure text={error.message} onRetry={reload} /> : <Loading />;
}

function Book({ lessons }: { lessons: Lesson[] }) {
  useTitle(t("page-course.book.title"));
  return (
    <article class="page book">
      <header class="stack">
        <BackLink />
        <h1>{t("page-course.book.heading")}</h1>
        <p class="prose muted">{t("page-course.book.intro")}</p>
        <div class="row no-print">
          <Button icon={Printer} onClick={() => print()}>
            {t("page-course.book.print")}
          </Button>
        </div>
        <nav aria-label={t("page-course.book.contents")}>
          <ol class="book-contents">
            {lessons.map(({ id, title }) => (
              <li key={id}>
                <Link href={`#${id}`}>{title}</Link>
              </li>
            ))}
          </ol>
        </nav>
        <p class="articles">{t("page-course.book.credit")}</p>
      </header>
      {lessons.map((lesson, index) => (
        <section key={lesson.id} id={lesson.id}>
          <header>
            <h2>
              <span class="book-number">{index + 1}</span> {lesson.title}
            </h2>
            <Articles lesson={lesson} />
          </header>
          <Points lesson={lesson} heading="h3" />
          <div class="row no-print">
            <LinkButton small icon={Puzzle} href={`/learn/${lesson.id}?step=1`}>
              {t("page-course.book.practise", { Title: lesson.title })}
            </LinkButton>
          </div>
        </section>
      ))}
    </article>
  );
}
