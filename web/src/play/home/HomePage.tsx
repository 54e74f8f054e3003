import "./home.css";
import { ArrowRight, Cpu, GraduationCap, PencilRuler, QrCode, Timer, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { useInfo } from "../../api/info";
import { address, goBack, useTitle } from "../../app/router";
import { person } from "../../app/person";
import { turnOf } from "../../board/position";
import type { Side } from "../../wire.gen";
import { assetAddress } from "../../browser/assets";
import { RuleBookTile } from "../../learn/home/RuleBookTile";
import { Tile } from "../../learn/home/Tile";
import { heldSeats } from "../game/seats";
import { t } from "../../i18n/i18n";
import { deviceTitle, InstallTeaser } from "../../site/DeviceScreen";
import { Failure } from "../../ui/States";
import { GameLists } from "./GameLists";
import { NewGameDialog } from "./NewGameDialog";
import { lastOrder, type Opponent } from "./order";
import { Showcase } from "./Showcase";
import { Link } from "../../ui/Link";

const opponents = [
  { opponent: "computer", Icon: Cpu },
  { opponent: "friend", Icon: QrCode },
  { opponent: "here", Icon: Users },
] as const;

/** The opponent with whom an address opens the form, if it does. */
function opponentIn(query: URLSearchParams): Opponent | null {
  if (!query.get("fen") && !query.has("new")) return null;
  const named = opponents.find(({ opponent }) => opponent === query.get("new"));
  return named?.opponent ?? lastOrder().opponent ?? "computer";
}

function sideIn(query: URLSearchParams): Side | undefined {
  return (["white", "black"] as const).find((side) => side === query.get("side"));
}

/** "/". "?new" opens the form; so does "?fen=", for a game from that position, with "&chess960=1" and "&side=black" if need be. */
export function HomePage() {
  const query = address.value.searchParams;
  const fen = query.get("fen");
  const [opponent, setOpponent] = useState(opponentIn(query));
  const { data: info, error, reload } = useInfo();
  useTitle("");
  if (error && !info) return <Failure text={error.message} onRetry={reload} />;

  const close = () => {
    setOpponent(null);
    if (address.value.search) goBack("/");
  };

  return (
    <div class="page home">
      <div class="home-hero" data-returning={person.value !== undefined || Object.keys(heldSeats.value).length > 0}>
        <div class="home-start">
          <h1>{t("page.home.title")}</h1>
          <p class="prose muted">{t("page.home.lead")}</p>
          <div class="home-choices">
            {opponents.map(({ opponent: choice, Icon }) => (
              <button key={choice} type="button" class="card home-choice" onClick={() => setOpponent(choice)}>
                <Icon size={22} />
                <span>
                  <strong>{t(`page.home.${choice}.title`)}</strong>
                  <span class="muted">{t(`page.home.${choice}.text`)}</span>
                </span>
                <ArrowRight size={18} />
              </button>
            ))}
            <Link class="card home-choice home-learn" href="/learn">
              <GraduationCap size={22} />
              <span>
                <strong>{t("page.home.learn.title")}</strong>
                <span>{t("page.home.learn.text")}</span>
              </span>
              <ArrowRight size={18} />
            </Link>
          </div>
        </div>
        <Showcase />
      </div>
      <GameLists info={info} />
      <InstallTeaser />
      <Tools />
      <footer class="home-footer">
        <span>autrait {info?.version}</span>
        <Link href="/device">{deviceTitle()}</Link>
        <a href={assetAddress("licences.txt")}>{t("page.home.credits")}</a>
      </footer>
      {opponent && info && (
        <NewGameDialog
          info={info}
          opponent={opponent}
          position={fen ? { fen, chess960: query.has("chess960"), side: sideIn(query) ?? turnOf(fen) } : null}
          onClose={close}
        />
      )}
    </div>
  );
}

function Tools() {
  return (
    <section class="home-section">
      <h2>{t("page.home.tools")}</h2>
      <ul class="lesson-cards">
        <Tile href="/clock" title={t("page.nav.clock")} picture={Timer}>
          <p class="muted">{t("page.home.tools.clock")}</p>
        </Tile>
        <Tile href="/editor" title={t("page.nav.editor")} picture={PencilRuler}>
          <p class="muted">{t("page.home.tools.editor")}</p>
        </Tile>
        <RuleBookTile />
      </ul>
    </section>
  );
}
