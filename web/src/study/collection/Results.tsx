import { Trash2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { call, callAndSave } from "../../api/call";
import type { Resource } from "../../api/useCall";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { Confirmation } from "../../ui/Confirmation";
import { SaveButton } from "../../ui/SaveButton";
import type { DeletedGames, FoundGame, FoundGames, GameOrder } from "../../wire.gen";
import { counted } from "./counts";
import { GameRows, Pager, titleOf } from "./GameRows";
import { asOwner } from "./kept";
import { narrows, pageOf } from "./search";
import { Select, type SearchProps } from "./SearchForm";

const orders: GameOrder[] = ["added", "newest", "oldest", "strongest"];

interface ResultsProps extends SearchProps {
  found: Resource<FoundGames> & { data: FoundGames };
  onClear: () => void;
}

/** The games that a search has found, and what can be done with them. */
export function Results({ search, found, onChange, onClear }: ResultsProps) {
  const { games, rows, deletable } = found.data;
  const [doomed, setDoomed] = useState<FoundGame | "all">();
  const [outcome, setOutcome] = useState({ of: search, text: "" });
  const top = useRef<HTMLElement>(null);
  const body = pageOf(search, 0).search;
  const spares = deletable < games;
  const deleteAll = t(spares ? "page-collection.delete.some" : "page-collection.delete", counted(deletable));
  const erase = async (request: Promise<DeletedGames>) => {
    setOutcome({ of: search, text: t("page-collection.deleted", counted((await request).deleted)) });
    found.reload();
  };
  const turn = (first: number) => {
    onChange({ first });
    if (top.current && top.current.getBoundingClientRect().top < 0) top.current.scrollIntoView();
  };
  return (
    <section
      ref={top}
      class="stack found"
      aria-busy={!found.fresh}
      aria-label={t("page-collection.games")}
      tabIndex={-1}
      data-keeps-focus
    >
      <header>
        <h3 aria-live="polite">{t(games > 0 ? "page-collection.count" : "page-collection.none", counted(games))}</h3>
        {narrows(search) && (
          <Button small variant="quiet" onClick={onClear}>
            {t("page-collection.clear")}
          </Button>
        )}
        {games > 1 && (
          <Select
            label={t("page-collection.order")}
            hideLabel
            choices={orders.map((order) => [order, t(`page-collection.order.${order}`)])}
            value={search.order ?? "added"}
            onChange={(order) => onChange({ order: order as GameOrder })}
          />
        )}
      </header>
      {search.own && <p class="field-hint">{t("page-collection.scope.own.hint")}</p>}
      <p role="status">{outcome.of === search && outcome.text}</p>
      {games > 0 && (
        <>
          <GameRows rows={rows} search={search} onDelete={setDoomed} />
          <Pager found={found.data} onTurn={turn} />
          <div class="row">
            <SaveButton save={() => callAndSave("autrait-collection.pgn", "exportFound", { body }, asOwner())}>
              {t("page-collection.export", counted(games))}
            </SaveButton>
            {deletable > 0 && (
              <Button small variant="danger" icon={Trash2} disabled={!found.fresh} onClick={() => setDoomed("all")}>
                {deleteAll}
              </Button>
            )}
          </div>
        </>
      )}
      {doomed && (
        <Confirmation
          title={doomed === "all" ? deleteAll : t("page-collection.delete.game", { Game: titleOf(doomed) })}
          text={
            t("page-collection.delete.warning") +
            (doomed === "all" && spares ? ` ${t("page-collection.delete.spared")}` : "")
          }
          confirm={t("page-collection.delete.confirm")}
          onConfirm={() =>
            doomed === "all"
              ? erase(call("deleteFound", { body }, asOwner()))
              : erase(call("deleteKeptGame", { id: doomed.id }, asOwner()))
          }
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
