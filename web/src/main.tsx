import "./styles/tokens.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./app/App";
import { startRouter } from "./app/router";
import { startTheme } from "./app/theme";
import { startSounds } from "./browser/sounds";
import { startLanguage } from "./i18n/i18n";
import { startDropping } from "./study/viewer/drop";

startTheme();
startRouter();
startDropping();
startSounds();
await startLanguage();
const root = document.getElementById("app");
if (root) render(<App />, root);
