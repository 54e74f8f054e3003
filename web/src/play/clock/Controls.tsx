import { House, Pause, Play, RotateCcw, Settings2, Volume2, VolumeX } from "lucide-preact";
import { useState } from "preact/hooks";
import { navigate } from "../../app/router";
import { useKeys } from "../../browser/keys";
import { soundOn } from "../../browser/sounds";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { Button, IconButton } from "../../ui/Button";
import { Confirmation } from "../../ui/Confirmation";
import type { Clock } from "./clock";
import { act, putClockAway, setClock } from "./session";

/** The row of buttons between the two displays. */
export function Controls({ control, state }: { control: string; state: Clock["state"] }) {
  const endings = { change: putClockAway, reset: () => setClock(control) };
  const [pending, setPending] = useState<keyof typeof endings | null>(null);
  const paused = state === "paused";
  const underWay = paused || state === "running";
  const end = (way: keyof typeof endings) => (underWay ? setPending(way) : endings[way]());
  const togglePause = () => {
    if (!underWay) return;
    act(paused ? "resume" : "pause");
    announce(t(paused ? "page-clock.resumed" : "page-clock.state.paused"));
  };
  const leave = () => {
    if (state === "running") act("pause");
    navigate("/");
  };
  useKeys({ p: togglePause });
  return (
    <div class="faces-controls">
      <IconButton icon={House} label={t(`page-clock.exit.${state === "running" ? state : "still"}`)} onClick={leave} />
      <IconButton icon={Settings2} label={t("page-clock.change")} onClick={() => end("change")} />
      <Button icon={paused ? Play : Pause} disabled={!underWay} aria-keyshortcuts="P" onClick={togglePause}>
        {t(paused ? "page-clock.resume" : "page-clock.pause")}
      </Button>
      <IconButton icon={RotateCcw} label={t("page-clock.reset")} onClick={() => end("reset")} />
      <IconButton
        icon={soundOn.value ? Volume2 : VolumeX}
        label={t(soundOn.value ? "page-clock.mute" : "page-clock.unmute")}
        onClick={() => (soundOn.value = !soundOn.value)}
      />
      <p class="faces-keys">{t("page-clock.keys")}</p>
      {pending && (
        <Confirmation
          title={t(`page-clock.${pending}`)}
          text={t("page-clock.leave.text")}
          confirm={t("page-clock.leave.confirm")}
          onConfirm={endings[pending]}
          onClose={() => setPending(null)}
        />
      )}
    </div>
  );
}
