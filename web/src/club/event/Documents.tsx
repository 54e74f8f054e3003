import { callAndSave } from "../../api/call";
import { t } from "../../i18n/i18n";
import { Link } from "../../ui/Link";
import { SaveButton } from "../../ui/SaveButton";
import type { ClubEvent } from "../../wire.gen";
import { sheetsOf } from "../print/sheets";
import { fileName } from "../shared/fileName";

const formats = [
  ["csv", "eventCSV"],
  ["trf", "eventTRF"],
  ["pgn", "eventPGN"],
] as const;

export function Documents({ event }: { event: ClubEvent }) {
  const { id } = event;
  return (
    <div class="stack">
      <h2>{t("page-club.print")}</h2>
      <ul class="club-cards">
        {sheetsOf(event).map((sheet) => (
          <li key={sheet}>
            <Link class="card" href={`/club/event/${id}/print?sheet=${sheet}`}>
              <strong>{t(`page-club.sheet.${sheet}`)}</strong>
              <span class="muted">{t(`page-club.sheet.${sheet}.text`)}</span>
            </Link>
          </li>
        ))}
      </ul>
      {event.rounds.length === 0 && <p class="muted">{t("page-club.sheet.later")}</p>}
      <h2>{t("page-club.export")}</h2>
      <div class="row">
        {formats.map(([format, operation]) => (
          <SaveButton key={format} save={() => callAndSave(fileName(event.settings.name, format), operation, { id })}>
            {t(`page-club.export.${format}`)}
          </SaveButton>
        ))}
      </div>
    </div>
  );
}
