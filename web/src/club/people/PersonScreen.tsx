import { MonitorSmartphone, Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import { transport } from "../../api/transport";
import { useCall } from "../../api/useCall";
import { usePlace } from "../../app/place";
import { person } from "../../app/person";
import { useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { ProgressSummary } from "../../learn/home/ProgressSummary";
import { isVoid } from "../../play/game/wording";
import { GameCard } from "../../play/home/GameLists";
import { Button, LinkButton } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { Loading } from "../../ui/States";
import type { Profile } from "../../wire.gen";
import { Avatar } from "./Avatar";
import { CodeDialog, EditDialog } from "./dialogs";
import { NewPersonForm } from "./forms";
import { OwnData, Unclaimed } from "./OwnData";
import { Results } from "./Results";

/** /me: the page of the person who is playing. */
export function PersonScreen() {
  const playing = person.value;
  useTitle(playing?.name ?? t("page-people.who"));
  // What is adopted changes every part of the page.
  const [adoptions, setAdoptions] = useState(0);
  if (playing) return <OwnPage key={adoptions} me={playing} onAdopted={() => setAdoptions(adoptions + 1)} />;
  return (
    <div class="card stack person-card">
      <h1>{t("page-people.who")}</h1>
      <p class="muted">{t("page-people.pitch")}</p>
      <NewPersonForm onDone={() => undefined} />
    </div>
  );
}

function OwnPage({ me, onAdopted }: { me: Profile; onAdopted: () => void }) {
  const [dialog, setDialog] = useState<"edit" | "code" | null>(null);
  const close = () => setDialog(null);
  return (
    <div class="page person">
      <header>
        <Avatar picture={me.picture} />
        <h1>
          <bdi>{me.name}</bdi>
        </h1>
        <div class="row">
          <Button small icon={Pencil} onClick={() => setDialog("edit")}>
            {t("page-people.edit")}
          </Button>
          {transport.hasServer && (
            <Button small icon={MonitorSmartphone} onClick={() => setDialog("code")}>
              {t("page-people.other-device")}
            </Button>
          )}
        </div>
      </header>
      <Unclaimed me={me} onAdopted={onAdopted} />
      <div class="person-columns">
        <section class="card stack">
          <h2>{t("page-people.results")}</h2>
          <Results />
        </section>
        <section class="card stack">
          <h2>{t("page-people.progress")}</h2>
          <ProgressSummary />
        </section>
      </div>
      <section class="home-section">
        <h2>{t("page.games.mine")}</h2>
        <Games key={me.name} />
      </section>
      <OwnData me={me} />
      {dialog === "edit" && <EditDialog me={me} onClose={close} />}
      {dialog === "code" && <CodeDialog onClose={close} />}
    </div>
  );
}

const gamesAtFirst = 12;

/** One of the service's pages of games and, on request, those that follow it. */
function Games({ after }: { after?: string }) {
  const { data, error, reload } = useCall("myGames", { after });
  const [shown, setShown] = usePlace(`games after ${after}`, gamesAtFirst);
  if (!data) return error ? <Problem error={error} onRetry={reload} /> : <Loading />;
  const games = data.games.filter((game) => !isVoid(game));
  if (games.length === 0 && !after && !data.next) {
    return (
      <div class="home-empty">
        <p>{t("page.games.none-yet")}</p>
        <LinkButton variant="quiet" href="/?new">
          {t("page.new.title")}
        </LinkButton>
      </div>
    );
  }
  const goesOn = shown > games.length && data.next;
  return (
    <>
      <ul class="game-cards">
        {games.slice(0, shown).map((game) => (
          <li key={game.id}>
            <GameCard game={game} />
          </li>
        ))}
      </ul>
      {goesOn ? (
        <Games after={data.next} />
      ) : (
        (shown < games.length || data.next) && (
          <Button onClick={() => setShown(shown + 2 * gamesAtFirst)}>{t("page.games.more")}</Button>
        )
      )}
    </>
  );
}
