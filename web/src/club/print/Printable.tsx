import "../club.css";
import "./print.css";
import { ArrowLeft, Printer } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useAction } from "../../api/useAction";
import { address, navigate, useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { Button, LinkButton } from "../../ui/Button";

/** An option of what is printed. It is in the address, so that a reload keeps it. */
export function optionOf(name: string): [string, (value: string | number) => void] {
  const set = (value: string | number) => {
    const query = new URLSearchParams(address.peek().search);
    query.set(name, String(value));
    navigate(`?${query}`, { replace: true });
  };
  return [address.value.searchParams.get(name) ?? "", set];
}

interface PrintableProps {
  title: string;
  back: { href: string; label: string };
  options?: ComponentChildren;
  /** What to know before printing. */
  remarks?: ComponentChildren;
  landscape?: boolean;
  children: ComponentChildren;
}

/** QR codes come one by one, and a card must not be printed without its own. A code that fails is not awaited for ever. */
async function printWhole(): Promise<void> {
  for (let tries = 200; tries > 0 && document.querySelector(".paper :is(.loading, .qr:not(:has(path)))"); tries--) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  if (document.querySelector(".paper")) print();
}

/** Paper as it will be printed, under its options. */
export function Printable({ title, back, options, remarks, landscape, children }: PrintableProps) {
  useTitle(title);
  const { run, busy } = useAction();
  return (
    <div class="page stack printable" data-at-desk data-landscape={landscape || undefined}>
      <div class="stack no-print">
        <h1 class="visually-hidden">{title}</h1>
        <div class="row">
          <LinkButton icon={ArrowLeft} href={back.href}>
            {back.label}
          </LinkButton>
          <Button variant="primary" icon={Printer} aria-busy={busy} onClick={() => run(printWhole)}>
            {t("page-club.print")}
          </Button>
        </div>
        <div class="club-options">{options}</div>
        {remarks}
      </div>
      <div class="paper-scroll" role="region" aria-label={title} tabIndex={0}>
        <div class="paper">{children}</div>
      </div>
    </div>
  );
}

export function Heading({ title, event }: { title: string; event: string }) {
  return (
    <div class="paper-heading">
      <h2>{title}</h2>
      <p>{event}</p>
    </div>
  );
}
