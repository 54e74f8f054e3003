import type { ComponentProps } from "preact";
import { hrefOf, navigate } from "../app/router";

type LinkProps = Omit<ComponentProps<"a">, "href" | "onClick" | "role"> & { href: string; onClick?: () => void };

/** A link to one of the page's screens, which shows it without loading the page again. */
export function Link({ href, onClick, ...rest }: LinkProps) {
  const follow = (event: MouseEvent) => {
    onClick?.();
    if (rest.target || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(href);
  };
  return <a {...rest} href={hrefOf(href)} onClick={follow} />;
}
