import "../styles/tokens.css";
import "../styles/base.css";
import { render } from "preact";
import { setTransport, type Transport } from "../api/transport";
import { startSounds } from "../browser/sounds";
import { startTapGuard } from "../browser/taps";
import { startLanguage } from "../i18n/i18n";
import { startDropping } from "../study/collection/drop";
import { App } from "./App";
import { startHost } from "./host/host";
import { startRouter, type Addressing } from "./router";
import { startTheme } from "./theme";

/** Draws the page, which reaches the service through a transport. */
export async function start(transport: Transport, addressing: Addressing): Promise<void> {
  setTransport(transport);
  startTheme();
  startRouter(addressing);
  startTapGuard();
  startDropping();
  startSounds();
  await startLanguage();
  startHost();
  const root = document.getElementById("app");
  if (root) render(<App />, root);
}
