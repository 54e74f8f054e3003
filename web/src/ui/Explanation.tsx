import "./explanation.css";
import { Ban, BookOpen, CircleCheck, Info, Scale, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { transport } from "../api/transport";
import { address } from "../app/router";
import type { Arrow, Mark } from "../board/Drawing";
import { t } from "../i18n/i18n";
import { IconButton } from "./Button";
import { Link } from "./Link";

/** Something that the server has put into words and a drawing. */
export interface Explained {
  text: string;
  article?: string;
  lesson?: string;
  squares?: string[] | null;
  arrows?: Arrow[] | null;
}

/** The board's props that draw an explanation. */
export function drawingOf(
  explanation: Explained | null | undefined,
  kind: Mark["kind"] = "cause",
): { marks: Mark[]; arrows: Arrow[] } {
  return { marks: (explanation?.squares ?? []).map((square) => ({ square, kind })), arrows: explanation?.arrows ?? [] };
}

/** An article is of the Laws or, as in "online 5.4", of FIDE's online regulations. */
function citation(article: string): string {
  const number = article.replace(/^online /, "");
  return t(number === article ? "page.explanation.article" : "page.explanation.article-online", { Article: number });
}

const icons = { info: Info, refusal: Ban, success: CircleCheck, ruling: Scale };

export type Tone = keyof typeof icons;

interface ExplanationProps {
  explanation: Explained;
  tone?: Tone;
  title?: ComponentChildren;
  /** Leaves out the link to the lesson, for use inside one. */
  noLesson?: boolean;
  onDismiss?: () => void;
  /** Buttons that go with it. */
  children?: ComponentChildren;
}

/** The arbiter's voice. It is not a live region: call announce when it appears. */
export function Explanation({ explanation, tone = "info", title, noLesson, onDismiss, children }: ExplanationProps) {
  const Icon = icons[tone];
  const { text, article } = explanation;
  const lesson = noLesson ? undefined : explanation.lesson;
  return (
    <div class="explanation" data-tone={tone}>
      <Icon size={19} />
      <div class="explanation-body">
        {onDismiss && <IconButton icon={X} label={t("page.close")} onClick={onDismiss} />}
        {title && <p class="explanation-title">{title}</p>}
        <p class="explanation-text">{text}</p>
        {(article || lesson) && (
          <p class="explanation-sources">
            {article && <span>{citation(article)}</span>}
            {lesson && (
              // Another tab keeps the seat connected. The static site has no opponent to wait, and may have no tabs.
              <Link
                href={`/learn/${lesson}?from=${address.value.pathname}`}
                {...(transport.hasServer && { target: "_blank", title: t("page.explanation.new-tab") })}
              >
                <BookOpen size={14} />
                {t("page.explanation.lesson")}
              </Link>
            )}
          </p>
        )}
        <div class="row explanation-actions">{children}</div>
      </div>
    </div>
  );
}
