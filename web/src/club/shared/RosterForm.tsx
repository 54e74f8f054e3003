import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call } from "../../api/call";
import { useAction } from "../../api/useAction";
import { usePlace } from "../../app/place";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Checkbox } from "../../ui/Fields";
import { Problem } from "../../ui/Problem";
import type { PlayerDetails, Roster } from "../../wire.gen";
import { FileButton, Form, NamesField } from "./fields";
import { folded } from "./folded";
import { Notes } from "./Notes";

interface RosterFormProps {
  label: string;
  hint: string;
  offersAdults?: boolean;
  /** The names that are in already. */
  known: string[];
  onAdd: (players: PlayerDetails[]) => Promise<unknown>;
  children?: ComponentChildren;
}

const mostNamed = 10;

/** Takes names that are typed, pasted or in a file. Any list but a plain one of new names is shown first. */
export function RosterForm({ label, hint, offersAdults, known, onAdd, children }: RosterFormProps) {
  const [typed, setTyped] = usePlace("names", "");
  const [adults, setAdults] = usePlace("adults", false);
  const [shown, setShown] = useState<{ roster: Roster; wasTyped: boolean }>();
  const opening = useAction();
  const read = async (body: Blob): Promise<Roster> => {
    const { players, notes } = await call("readRoster", { body, adults: adults ? "true" : undefined });
    const present = new Set(known.map(folded));
    const again = players.map(({ name }) => name).filter((name) => present.has(folded(name)));
    const names = again.slice(0, mostNamed).join(", ") + (again.length > mostNamed ? "…" : "");
    return { players, notes: again.length > 0 ? [t("page-club.roster.again", { Names: names }), ...notes] : notes };
  };
  const add = async ({ players }: Roster, wasTyped: boolean) => {
    await onAdd(players);
    announce(t("page-club.roster.added", { Count: players.length }));
    if (wasTyped) setTyped("");
    setShown(undefined);
  };
  const submit = async () => {
    opening.clear();
    const roster = await read(new Blob([typed]));
    // "Dupont, Léa" may be one player or two.
    const oneALine = roster.players.length === typed.split("\n").filter((line) => line.trim()).length;
    if (roster.notes.length > 0 || !oneALine) setShown({ roster, wasTyped: true });
    else await add(roster, true);
  };
  const open = (file: File) => opening.run(async () => setShown({ roster: await read(file), wasTyped: false }));
  return (
    <>
      <Form
        submit={t("page-club.roster.add")}
        onSubmit={submit}
        beside={
          <>
            <FileButton accept=".csv,.tsv,.txt,text/csv,text/plain" onFile={open}>
              {t("page-club.roster.file")}
            </FileButton>
            {children}
          </>
        }
      >
        <NamesField label={label} hint={hint} value={typed} onChange={setTyped} />
        {offersAdults && <Checkbox label={t("page-club.roster.adults")} checked={adults} onChange={setAdults} />}
        <Problem error={opening.error} />
      </Form>
      {shown && (
        <Dialog title={t("page-club.roster.check")} onClose={() => setShown(undefined)}>
          <Form
            submit={t("page-club.roster.confirm", { Count: shown.roster.players.length })}
            onSubmit={() => add(shown.roster, shown.wasTyped)}
            beside={<Button onClick={() => setShown(undefined)}>{t("page.cancel")}</Button>}
          >
            <Notes notes={shown.roster.notes} />
            <ol class="roster-preview" tabIndex={0} aria-label={label}>
              {shown.roster.players.map(({ name, rating, category, club }, i) => (
                <li key={i}>
                  <bdi>{name}</bdi> <span class="muted">{[rating, category, club].filter(Boolean).join(" · ")}</span>
                </li>
              ))}
            </ol>
          </Form>
        </Dialog>
      )}
    </>
  );
}
