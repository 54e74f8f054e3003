import { Check, ClipboardList, Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/i18n";
import { Button, IconButton } from "../../ui/Button";
import { Confirmation } from "../../ui/Confirmation";
import { Dialog } from "../../ui/Dialog";
import { Segmented } from "../../ui/Fields";
import type { ClassWork, Pupil, WorkDone } from "../../wire.gen";
import { Empty } from "../shared/Empty";
import { Choice, Form, NumberField } from "../shared/fields";
import { keyOfWork, type Taught } from "./useClass";

/** Who has done what, and what each gets wrong. */
export function Grid(props: Taught) {
  const { shown, change } = props;
  const [setting, setSetting] = useState(false);
  const [opened, setOpened] = useState<string>();
  const [unsetting, setUnsetting] = useState<ClassWork>();
  const pupil = shown.pupils.find(({ id }) => id === opened);
  const finished = (i: number, goal: number) => shown.pupils.filter(({ work }) => (work[i]?.done ?? 0) >= goal).length;
  const button = (
    <Button variant="primary" icon={Plus} onClick={() => setSetting(true)}>
      {t("page-class.set")}
    </Button>
  );
  const blank = shown.work.length === 0 && shown.pupils.every(({ troubles }) => troubles.length === 0);
  return (
    <div class="stack">
      {blank ? (
        <Empty icon={ClipboardList} title={t("page-class.work.none")} text={t("page-class.work.none.text")}>
          {button}
        </Empty>
      ) : (
        <div class="row">{button}</div>
      )}
      <div class="club-scroll" role="region" aria-label={t("page-class.grid")} tabIndex={0} hidden={blank}>
        <table class="club-table class-grid">
          <thead>
            <tr>
              <th>{t("page-class.pupil")}</th>
              {shown.work.map(({ lesson, theme, title, goal }, i) => (
                <th key={keyOfWork({ lesson, theme })}>
                  <div>
                    <span>
                      {title}
                      <small>{t("page-class.finished", { Done: finished(i, goal), All: shown.pupils.length })}</small>
                    </span>
                    <IconButton
                      icon={X}
                      label={t("page-class.unset", { Title: title })}
                      onClick={() => setUnsetting(shown.work[i])}
                    />
                  </div>
                </th>
              ))}
              <th>{t("page-class.troubles")}</th>
            </tr>
          </thead>
          <tbody>
            {shown.pupils.map(({ id, label, work, troubles }) => (
              <tr key={id}>
                <th scope="row">
                  <bdi>{label}</bdi>
                </th>
                {shown.work.map((set, i) => (
                  <td key={keyOfWork(set)}>
                    <Done work={set} done={work[i]} />
                  </td>
                ))}
                <td>
                  {troubles.length > 0 && (
                    <button type="button" class="trouble-link" aria-haspopup="dialog" onClick={() => setOpened(id)}>
                      {troubles
                        .slice(0, 2)
                        .map(({ title }) => title)
                        .join(" · ")}
                      {troubles.length > 2 && " · …"}
                    </button>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {setting && <SetDialog {...props} onClose={() => setSetting(false)} />}
      {unsetting && (
        <Confirmation
          title={t("page-class.unset.title", { Title: unsetting.title })}
          text={t("page-class.unset.text")}
          confirm={t("page-class.unset.confirm")}
          onConfirm={() => change({ type: "unset", work: { lesson: unsetting.lesson, theme: unsetting.theme } })}
          onClose={() => setUnsetting(undefined)}
        />
      )}
      {pupil && (
        <Dialog title={t("page-class.troubles.of", { Name: pupil.label })} onClose={() => setOpened(undefined)}>
          <Troubles pupil={pupil} />
        </Dialog>
      )}
    </div>
  );
}

export function Done({
  work: { goal },
  done: { done, wrong } = { done: 0, wrong: 0 },
}: {
  work: ClassWork;
  done?: WorkDone;
}) {
  return (
    <span class="work-done" data-state={done >= goal ? "finished" : done + wrong > 0 ? "begun" : "untouched"}>
      <strong>
        {done >= goal && <Check size={16} />}
        {done}/{goal}
      </strong>
      {wrong > 0 && <small>{t("page-class.wrong", { Count: wrong })}</small>}
    </span>
  );
}

function Troubles({ pupil }: { pupil: Pupil }) {
  return (
    <>
      {pupil.troubles.map((trouble) => (
        <section key={keyOfWork(trouble)} class="trouble">
          <h3>{trouble.title}</h3>
          <p class="muted">
            {t(trouble.lesson ? "page-class.trouble.lesson" : "page-class.trouble.theme", {
              Count: trouble.wrong,
              Tried: trouble.tried,
            })}
          </p>
          <ol>
            {trouble.exercises?.map(({ number, question, misses, solved }) => (
              <li key={number} value={number}>
                {question}{" "}
                <strong>
                  {t(solved ? "page-class.trouble.solved" : "page-class.trouble.unsolved", { Count: misses })}
                </strong>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}

function SetDialog({ shown, change, onClose }: Taught & { onClose: () => void }) {
  const [kind, setKind] = useState<"lesson" | "theme">("lesson");
  const [key, setKey] = useState("");
  const [puzzles, setPuzzles] = useState(10);
  const isSet = (work: ClassWork) => work.lesson && shown.work.some(({ lesson }) => lesson === work.lesson);
  const offered = (shown.offered ?? []).filter((work) => work[kind] && !isSet(work));
  const { lesson, theme } = offered.find((work) => keyOfWork(work) === key) ?? offered[0] ?? {};
  return (
    <Dialog title={t("page-class.set")} onClose={onClose}>
      <Segmented
        hideLabel
        label={t("page-class.set")}
        options={(["lesson", "theme"] as const).map((value) => ({ value, label: t(`page-class.set.${value}`) }))}
        value={kind}
        onChange={setKind}
      />
      {offered.length === 0 ? (
        <p class="muted">{t("page-class.set.all")}</p>
      ) : (
        <Form
          submit={t("page-class.set.confirm")}
          onSubmit={() => change({ type: "set", work: { lesson, theme }, puzzles }).then(onClose)}
        >
          <Choice
            label={t(`page-class.set.which-${kind}`)}
            value={keyOfWork({ lesson, theme })}
            options={offered.map((work) => [keyOfWork(work), work.title, work.course])}
            onChange={setKey}
          />
          {kind === "theme" && (
            <NumberField
              label={t("page-class.set.count")}
              hint={t("page-class.set.count-text")}
              most={50}
              value={puzzles}
              onChange={setPuzzles}
            />
          )}
        </Form>
      )}
    </Dialog>
  );
}
