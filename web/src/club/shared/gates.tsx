// What stands before a screen of the club: saying who one is, or showing one's card.
import type { ComponentChildren } from "preact";
import { address, navigate, useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { CodeForm, NewPersonForm } from "../people/forms";

/** A secret of the address. It is in the fragment, which reaches no server's log. */
export function secretOf(name: "card" | "invite"): string | null {
  return new URLSearchParams(address.value.hash.slice(1)).get(name);
}

export function dropSecret(): void {
  navigate(address.peek().pathname, { replace: true });
}

export function Gate({ title, text, children }: { title: string; text: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="card stack person-card">
      <h1>{title}</h1>
      <p class="muted">{text}</p>
      {children}
    </div>
  );
}

/** The screen starts afresh, at the same address, once there is a person. */
export function PersonGate({ title }: { title: string }) {
  return (
    <Gate title={title} text={t("page-club.needs-person")}>
      <NewPersonForm onDone={() => {}} />
    </Gate>
  );
}

/** What the QR code of a printed card opens. */
export function CardGate({ code }: { code: string }) {
  return (
    <Gate title={t("page-people.code.title")} text={t("page-club.card.lead")}>
      <CodeForm key={code} given={code} onDone={dropSecret} />
    </Gate>
  );
}
