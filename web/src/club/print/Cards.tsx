import { sharedAddress, useInfo } from "../../api/info";
import type { Resource } from "../../api/useCall";
import { OnlyOnThisComputer } from "../../app/host/OnlyOnThisComputer";
import { t } from "../../i18n/i18n";
import { Problem } from "../../ui/Problem";
import { QRImage } from "../../ui/QRImage";
import { Loading } from "../../ui/States";
import type { Cards as CardList } from "../../wire.gen";
import { Avatar } from "../people/Avatar";
import { optionOf } from "./Printable";

export function AboutCards({ more }: { more?: string }) {
  return (
    <>
      <p class="muted">
        {t("page-club.card.about")} {more}
      </p>
      <OnlyOnThisComputer />
    </>
  );
}

/** Cards to cut out. Each opens the class or the event at path, as its holder. */
export function Cards({ cards, group, path }: { cards: Resource<CardList>; group: string; path: string }) {
  const info = useInfo().data;
  const [only] = optionOf("only");
  if (!cards.data || !info) return cards.error ? <Problem error={cards.error} onRetry={cards.reload} /> : <Loading />;
  return (
    <ul class="cut-outs">
      {cards.data.cards
        .filter(({ holder }) => !only || holder === only)
        .map(({ holder, name, picture, code }) => (
          <li key={holder} class="person-pass">
            <QRImage text={sharedAddress(info, `${path}#card=${code}`)} label={t("page-club.qr")} />
            <div>
              <p class="pass-name">
                <Avatar picture={picture} /> <bdi>{name}</bdi>
              </p>
              <p class="pass-group">{group}</p>
              <p class="pass-code" translate={false}>
                {code}
              </p>
              <small>{t("page-club.card.how", { Address: sharedAddress(info, "/code").replace("http://", "") })}</small>
            </div>
          </li>
        ))}
    </ul>
  );
}
