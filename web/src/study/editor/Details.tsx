import { Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import { call } from "../../api/call";
import { asApiError } from "../../api/errors";
import { turnOf } from "../../board/position";
import { t } from "../../i18n/i18n";
import { Button, CopyButton } from "../../ui/Button";
import { Checkbox, Segmented, TextField } from "../../ui/Fields";
import { castlingLetter, castlingRights, fieldsOf, withCastling, withFields } from "./fen";

interface FenProps {
  fen: string;
  onFen: (fen: string) => void;
}

const rightNames = { K: "white-short", Q: "white-long", k: "black-short", q: "black-long" } as const;
const arrayCount = 960;

/** What a position is besides its pieces. */
export function Details(props: FenProps & { chess960: boolean; onChess960: (chosen: boolean) => void }) {
  const { fen, onFen, chess960 } = props;
  return (
    <div class="editor-details">
      <div class="editor-pair">
        <Segmented
          label={t("page-editor.turn")}
          options={(["white", "black"] as const).map((value) => ({ value, label: t(`page.side.${value}`) }))}
          value={turnOf(withFields(fen, {}))}
          onChange={(side) => onFen(withFields(fen, { turn: side.charAt(0), enPassant: "-" }))}
        />
        <EnPassant fen={fen} onFen={onFen} />
      </div>
      <fieldset>
        <legend class="field-label">{t("page-editor.castling")}</legend>
        <div class="editor-pair">
          {castlingRights.map((right) => (
            <Checkbox
              key={right}
              label={t(`page-editor.castling.${rightNames[right]}`)}
              checked={castlingLetter(fen, right) !== undefined}
              onChange={(granted) => onFen(withCastling(fen, right, granted))}
            />
          ))}
        </div>
      </fieldset>
      <div class="editor-field">
        <TextField code label={t("page-editor.fen")} value={fen} onInput={onFen} />
        <CopyButton text={fen}>{t("page-editor.copy")}</CopyButton>
      </div>
      <Checkbox label={t("page-editor.chess960")} checked={chess960} onChange={props.onChess960} />
      {chess960 && <Array960 onFen={onFen} />}
    </div>
  );
}

function EnPassant({ fen, onFen }: FenProps) {
  const { turn, enPassant } = fieldsOf(fen);
  const squares = "abcdefgh".split("").map((file) => file + (turn === "b" ? 3 : 6));
  return (
    <label>
      <span class="field-label">{t("page-editor.en-passant")}</span>
      <select
        class="input"
        value={enPassant}
        onChange={(event) => onFen(withFields(fen, { enPassant: event.currentTarget.value }))}
      >
        <option value="-">{t("page-editor.en-passant.none")}</option>
        {squares.map((square) => (
          <option key={square}>{square}</option>
        ))}
      </select>
    </label>
  );
}

function Array960({ onFen }: Pick<FenProps, "onFen">) {
  const [number, setNumber] = useState("");
  const [error, setError] = useState<string>();
  const [latest] = useState({ request: new AbortController() });
  const choose = (text: string) => {
    setNumber(text);
    setError(undefined);
    latest.request.abort();
    if (!text.trim()) return;
    const { signal } = (latest.request = new AbortController());
    call("chess960", { number: text.trim() }, { signal }).then(
      (start) => signal.aborted || onFen(start.fen),
      (failure: unknown) => signal.aborted || setError(asApiError(failure).message),
    );
  };
  return (
    <div class="editor-field">
      <TextField code label={t("page-editor.array")} value={number} onInput={choose} error={error} maxLength={3} />
      <Button icon={Dices} onClick={() => choose(String(Math.floor(Math.random() * arrayCount)))}>
        {t("page-editor.random")}
      </Button>
    </div>
  );
}
