import { X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useAction } from "../../api/useAction";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { Button, IconButton } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import type { ImportFault } from "../../wire.gen";
import { analyse } from "../analysis/address";
import { playersOf } from "../tags";
import { counted } from "./counts";
import { importing, readAgain, resumeImport, stopImport, type Doubt, type Import } from "./importing";

/** How an import goes, and what it has left out. */
export function ImportReport({ run }: { run: Import }) {
  const { state, faults, doubts } = run;
  const title = t(`page-collection.import.${state}`);
  const counts = [
    t("page-collection.import.added", counted(run.added)),
    run.duplicates > 0 && t("page-collection.import.duplicates", counted(run.duplicates)),
    run.refused > 0 && t("page-collection.import.refused", counted(run.refused)),
  ]
    .filter(Boolean)
    .join(" ");
  const spoken = state === "running" ? title : `${title}. ${counts}`;
  useEffect(() => announce(spoken), [spoken]);
  const unlisted = run.refused - faults.filter(({ game }) => game).length;
  return (
    <section class="card stack import-report" aria-label={t("page-collection.import")}>
      <header>
        <h3>{title}</h3>
        {state === "running" ? (
          <Button small onClick={stopImport}>
            {t("page-collection.import.stop")}
          </Button>
        ) : (
          <IconButton icon={X} label={t("page.close")} onClick={() => (importing.value = undefined)} />
        )}
      </header>
      {state !== "done" && <progress aria-label={title} value={run.read} max={run.size || 1} />}
      <p>{state === "running" && run.added + run.duplicates + run.refused === 0 ? "\u00a0" : counts}</p>
      {state === "stopped" && (
        <div class="stack">
          <Problem error={run.error} />
          <div class="row">
            <Button variant="primary" onClick={resumeImport}>
              {t("page-collection.import.resume")}
            </Button>
          </div>
        </div>
      )}
      {state === "done" && doubts.length > 0 && <EncodingQuestion doubts={doubts} />}
      {faults.length > 0 && (
        <ul class="import-faults" tabIndex={0} aria-label={t("page-collection.import.faults")}>
          {faults.map((fault, i) => (
            <Fault key={i} fault={fault} />
          ))}
          {unlisted > 0 && <li class="muted">{t("page-collection.import.unlisted", counted(unlisted))}</li>}
        </ul>
      )}
    </section>
  );
}

function Fault({ fault: { text, file = "", game, line = 0, white = "", black = "", pgn } }: { fault: ImportFault }) {
  const place = game && t("page-collection.import.place", { File: file, Game: game, Line: line });
  return (
    <li>
      <p>
        {place && <strong>{[playersOf(white, black), place].filter(Boolean).join(" · ")}</strong>}
        {text}
      </p>
      {pgn && (
        <Button small onClick={() => analyse({ pgn })}>
          {t("page-collection.import.mend")}
        </Button>
      )}
    </li>
  );
}

/** Shows a word of a file as each encoding reads it, for the reader to know the right one at sight. */
function EncodingQuestion({ doubts }: { doubts: Doubt[] }) {
  const { run, busy, error } = useAction();
  const [assumed, ...others] = doubts[0]?.readings ?? [];
  const files = { Count: doubts.length, File: doubts[0]?.file ?? "", Word: assumed?.text ?? "" };
  return (
    <div class="import-encoding">
      <p>{t("page-collection.import.encoding", files)}</p>
      <details class="disclosure">
        <summary>{t("page-collection.import.encoding.other")}</summary>
        <div class="row">
          {others.map(({ encoding, text }) => (
            <Button key={encoding} small aria-busy={busy} onClick={() => run(() => readAgain(doubts, encoding))}>
              {text} <small class="muted">{encoding}</small>
            </Button>
          ))}
        </div>
      </details>
      <Problem error={error} />
    </div>
  );
}
