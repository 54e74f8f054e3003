// When a round starts on screens, each player's device goes to their board, from whatever screen it shows.
import { Swords, Trophy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { transport } from "../api/transport";
import { useCall } from "../api/useCall";
import { person } from "../app/person";
import { address, navigate } from "../app/router";
import { playSound } from "../browser/sounds";
import { stored } from "../browser/storage";
import { t } from "../i18n/i18n";
import { Banner } from "../ui/Banner";
import { LinkButton } from "../ui/Button";
import type { BoardCall as Call } from "../wire.gen";

const memberMs = 1000;
const othersMs = 20_000;

/** The last call that this tab followed. Each is followed once, so that Back and the menu still work. */
const followed = stored<Call | null>("board-call", null, "sessionStorage");

export function BoardCall() {
  const token = transport.hasServer ? person.value?.token : undefined;
  const [member, setMember] = useState(false);
  const [dismissed, setDismissed] = useState("");
  const { data: call, reload } = useCall("myBoard", token ? {} : null, {
    token,
    refreshMs: member ? memberMs : othersMs,
  });
  const path = address.value.pathname;
  const inClub = path.startsWith("/club");
  useEffect(() => (inClub ? reload() : undefined), [inClub, reload]);
  useEffect(() => {
    if (!call) return;
    setMember(call.member);
    // Whoever runs the event from this tab is told, and stays where they are.
    if (!call.game || call.game === followed.peek()?.game || document.querySelector("[data-at-desk]")) return;
    followed.value = call;
    playSound("notice");
    navigate(`/game/${call.game}`);
  }, [call]);

  const last = followed.value;
  if (call?.game && path !== `/game/${call.game}` && dismissed !== call.game) {
    return (
      <Banner text={t("page-club.call.waiting")} onDismiss={() => setDismissed(call.game ?? "")}>
        <LinkButton small variant="primary" icon={Swords} href={`/game/${call.game}`}>
          {t("page-club.call.go")}
        </LinkButton>
      </Banner>
    );
  }
  if (call && !call.game && last?.event && path === `/game/${last.game}`) {
    return (
      <Banner text={t("page-club.call.over")} onDismiss={() => (followed.value = null)}>
        <LinkButton small icon={Trophy} href={`/club/event/${last.event}`}>
          {t("page-club.back-to-event")}
        </LinkButton>
      </Banner>
    );
  }
  return null;
}
