import "./clock.css";
import { useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { ClockSetup } from "./ClockSetup";
import { Faces } from "./Faces";
import { session } from "./session";

/** A chess clock for two people with a real board. */
export function ClockScreen() {
  useTitle(t("page-clock.title"));
  return session.value ? <Faces session={session.value} /> : <ClockSetup />;
}
