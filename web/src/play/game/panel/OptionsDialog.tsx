import type { Signal } from "@preact/signals";
import { ChartSpline, Speech } from "lucide-preact";
import { callAndSave } from "../../../api/call";
import { sharedAddress, useInfo } from "../../../api/info";
import { soundOn } from "../../../browser/sounds";
import { t, type Key } from "../../../i18n/i18n";
import { Button, CopyButton, LinkButton } from "../../../ui/Button";
import { SaveButton } from "../../../ui/SaveButton";
import { Dialog } from "../../../ui/Dialog";
import { Checkbox, Segmented } from "../../../ui/Fields";
import { autoFlip, chosenNotation, explainSurprises, notation, premovesOn } from "../preferences";
import { seatsIn } from "../seats";
import type { GameSession } from "../session";
import { transport } from "../../../api/transport";
import { HandOver } from "./Invitation";

const notations = ["en", "fr", "de", "es", "it", "nl", "pt"];

function Preference({ label, setting }: { label: Key; setting: Signal<boolean> }) {
  return <Checkbox label={t(label)} checked={setting.value} onChange={(checked) => (setting.value = checked)} />;
}

export function PgnLink({ id }: { id: string }) {
  return (
    <SaveButton save={() => callAndSave(`autrait-${id}.pgn`, "gamePGN", { id })}>{t("page.action.pgn")}</SaveButton>
  );
}

export function OptionsDialog({ session, onClose }: { session: GameSession; onClose: () => void }) {
  const { id, settings, phase } = session.game.value;
  const info = useInfo().data;
  const rules = info?.rule_sets.find((set) => set.id === settings.rules);
  // A person goes to another device with their code: their token opens far more than this seat.
  const seatToken = seatsIn(id).find(({ token, sides }) => token === session.feed.token && sides.length > 0)?.token;
  const readPosition = () => {
    onClose();
    void session.readPosition();
  };
  return (
    <Dialog title={t("page.options.title")} onClose={onClose}>
      {rules && (
        <p class="muted">
          <strong>{rules.name}.</strong> {rules.text}
        </p>
      )}
      <div class="options-grid">
        <PgnLink id={id} />
        {settings.one_screen && (
          <LinkButton small icon={ChartSpline} href={`/analysis/${id}?ply=${session.game.value.ply}`}>
            {t("page-analysis.title")}
          </LinkButton>
        )}
        <CopyButton small text={session.timeline.position.value.fen}>
          {t("page.options.copy-fen")}
        </CopyButton>
        {info && transport.hasServer && (
          <CopyButton small text={sharedAddress(info, `/game/${id}`)}>
            {t("page.options.copy-watch")}
          </CopyButton>
        )}
        <Button small icon={Speech} onClick={readPosition}>
          {t("page.options.read")}
        </Button>
      </div>
      <Preference label="page.options.sound" setting={soundOn} />
      <Preference label="page.options.surprises" setting={explainSurprises} />
      {settings.one_screen && <Preference label="page.options.auto-flip" setting={autoFlip} />}
      {settings.premoves && !settings.one_screen && <Preference label="page.options.premoves" setting={premovesOn} />}
      <Segmented
        label={t("page.options.notation")}
        options={notations.map((value) => ({ value, label: value.toUpperCase() }))}
        value={notation.value}
        onChange={(value) => (chosenNotation.value = value)}
      />
      {info?.origin && seatToken && phase !== "over" && (
        <HandOver link={sharedAddress(info, `/game/${id}#seat=${seatToken}`)} />
      )}
      <p class="field-hint for-keyboards">{t("page.options.keys")}</p>
    </Dialog>
  );
}
