import "./clock.css";
import { useEffect } from "preact/hooks";
import { useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { ClockSetup } from "./ClockSetup";
import { Faces } from "./Faces";
import { keepForReload } from "./offline";
import { inUse } from "./session";

/** A chess clock for two people with a real board. It asks nothing of the service. */
export function ClockScreen() {
  useTitle(t("page-clock.title"));
  useEffect(() => void keepForReload(), []);
  return inUse.value ? <Faces {...inUse.value} /> : <ClockSetup />;
}
