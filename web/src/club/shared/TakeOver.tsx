import { person } from "../../app/person";
import { t } from "../../i18n/i18n";
import { Form } from "./fields";

/** The way back in, on the host machine, for an organiser or a teacher who has lost their browser. */
export function TakeOver({ text, onTake }: { text: string; onTake: () => Promise<unknown> }) {
  return (
    <details class="disclosure">
      <summary>{t("page-club.take-over")}</summary>
      {person.value ? (
        <Form submit={t("page-club.take-over.confirm", { Name: person.value.name })} onSubmit={onTake}>
          <p>{text}</p>
        </Form>
      ) : (
        <p>{t("page-club.take-over.who")}</p>
      )}
    </details>
  );
}
