import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { call } from "../../api/call";
import { useAction } from "../../api/useAction";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Segmented, TextField } from "../../ui/Fields";
import { Problem } from "../../ui/Problem";
import { scoreOf } from "../../ui/score";
import type { RecordTag } from "../../wire.gen";
import { nameOfTag, tagOf } from "../tags";
import type { Session } from "./session";

const alwaysShown = ["White", "Black", "WhiteElo", "BlackElo", "Event", "Site", "Date", "Round"];
const notTyped = ["Result", "FEN", "SetUp", "Variant"];

const among = (names: string[], name: string) => names.some((other) => other.toLowerCase() === name.toLowerCase());

/** A form for the tags of the game. Only those that were changed are sent. */
export function Details({ session, onClose }: { session: Session; onClose: () => void }) {
  const { record, source } = session.game.value;
  const [changed, setChanged] = useState<Record<string, string>>({});
  const [added, setAdded] = useState<RecordTag[]>([]);
  const action = useAction();
  const others = record.tags.map(({ name }) => name).filter((name) => !among([...alwaysShown, ...notTyped], name));
  const field = (name: string) => (
    <TextField
      key={name}
      label={nameOfTag(name)}
      placeholder={name === "Date" ? t("page-analysis.details.date") : undefined}
      value={changed[name] ?? tagOf(record, name)}
      onInput={(value) => setChanged({ ...changed, [name]: value })}
    />
  );
  const alter = (index: number, part: Partial<RecordTag>) =>
    setAdded(added.map((tag, i) => (i === index ? { ...tag, ...part } : tag)));
  const submit = (event: Event) => {
    event.preventDefault();
    const tags = [
      ...Object.entries(changed).map(([name, value]) => ({ name, value })),
      ...added.filter(({ value }) => value),
    ];
    action.run(async () => {
      // Tried first, so that a refusal leaves the form open.
      await call("editRecord", { body: { source, action: "tags", tags } });
      session.edit({ action: "tags", tags });
      onClose();
    });
  };
  return (
    <Dialog title={t("page-analysis.details")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <div class="analysis-tags">
          {[...alwaysShown, ...new Set(others)].map(field)}
          {added.map((tag, index) => (
            <>
              <TextField
                label={t("page-analysis.details.name")}
                value={tag.name}
                onInput={(name) => alter(index, { name })}
              />
              <TextField
                label={t("page-analysis.details.value")}
                value={tag.value}
                onInput={(value) => alter(index, { value })}
              />
            </>
          ))}
        </div>
        <Segmented
          label={nameOfTag("Result")}
          options={["1-0", "1/2-1/2", "0-1", "*"].map((value) => ({
            value,
            label: value === "*" ? t("page-analysis.details.no-result") : scoreOf(value),
          }))}
          value={changed.Result ?? record.result}
          onChange={(Result) => setChanged({ ...changed, Result })}
        />
        <Problem error={action.error} />
        <div class="row">
          <Button type="submit" variant="primary" disabled={action.busy}>
            {t("page-analysis.details.save")}
          </Button>
          <Button variant="quiet" icon={Plus} onClick={() => setAdded([...added, { name: "", value: "" }])}>
            {t("page-analysis.details.add")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
