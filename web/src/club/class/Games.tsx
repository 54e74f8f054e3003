import { Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import { useCall } from "../../api/useCall";
import { usePlace } from "../../app/place";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { Checkbox, Segmented } from "../../ui/Fields";
import { Dialog } from "../../ui/Dialog";
import type { ClassRound } from "../../wire.gen";
import { Empty } from "../shared/Empty";
import { Form } from "../shared/fields";
import { LiveBoards } from "../shared/LiveBoards";
import { Notes } from "../shared/Notes";
import type { Taught } from "./useClass";

const clocks = ["", "5+3", "10+5", "15+10"];

export function Games(props: Taught) {
  const { round, pupils } = props.shown;
  const [pairing, setPairing] = useState(false);
  const odd = pupils.find(({ id }) => id === round?.left_over);
  const button = (
    <Button variant="primary" icon={Swords} onClick={() => setPairing(true)}>
      {t("page-class.pair")}
    </Button>
  );
  return (
    <div class="stack">
      {round ? (
        <>
          <div class="row">
            {button}
            {odd && <p class="muted">{t("page-class.pair.odd", { Name: odd.label })}</p>}
          </div>
          <RoundBoards round={round} />
        </>
      ) : (
        <Empty icon={Swords} title={t("page-class.games.none")} text={t("page-class.pair.text")}>
          {button}
        </Empty>
      )}
      {pairing && <PairDialog {...props} onClose={() => setPairing(false)} />}
    </div>
  );
}

export function RoundBoards({ round, fills }: { round: ClassRound; fills?: boolean }) {
  const boards = round.games.map((game, i) => ({ game, label: t("page-club.board", { Board: i + 1 }) }));
  return <LiveBoards boards={boards} fills={fills} />;
}

function PairDialog({ shown, change, onClose }: Taught & { onClose: () => void }) {
  const [absent, setAbsent] = usePlace<string[]>("absent", []);
  const [clock, setClock] = useState(shown.round?.clock ?? "");
  const last = useCall("listGames", shown.round ? { ids: shown.round.games.join() } : null, { token: "" }).data;
  const unfinished = last?.games.filter(({ phase }) => phase !== "over").length ?? 0;
  const pair = async () => {
    await change({ type: "pair", absent, clock });
    announce(t("page-class.pair.done"));
    onClose();
  };
  return (
    <Dialog title={t("page-class.pair")} onClose={onClose}>
      <Form submit={t("page-class.pair.confirm")} onSubmit={pair}>
        <fieldset>
          <legend class="field-label">{t("page-class.pair.present")}</legend>
          <div class="present">
            {shown.pupils.map(({ id, label }) => (
              <Checkbox
                key={id}
                label={label}
                checked={!absent.includes(id)}
                onChange={(here) => setAbsent((old) => (here ? old.filter((other) => other !== id) : [...old, id]))}
              />
            ))}
          </div>
        </fieldset>
        <Segmented
          label={t("page.new.clock")}
          options={clocks.map((value) => ({ value, label: value || t("page.new.clock.none") }))}
          value={clock}
          onChange={setClock}
        />
        <Notes notes={unfinished > 0 ? [t("page-class.pair.ends", { Count: unfinished })] : []} />
      </Form>
    </Dialog>
  );
}
