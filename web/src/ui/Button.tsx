import "./controls.css";
import { Check, Copy, type LucideIcon } from "lucide-preact";
import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { copyText } from "../browser/clipboard";
import { t } from "../i18n/i18n";
import { announce } from "./announcer";
import { Link } from "./Link";

interface Look {
  variant?: "plain" | "primary" | "quiet" | "danger";
  small?: boolean;
  icon?: LucideIcon;
  children?: ComponentChildren;
}

type ButtonAttributes = Omit<ComponentProps<"button">, "class" | "icon">;

function classes({ variant = "plain", small }: Look): string {
  return `button button-${variant}${small ? " button-small" : ""}`;
}

export function Button({ variant, small, icon: Icon, children, ...rest }: Look & ButtonAttributes) {
  return (
    <button type="button" class={classes({ variant, small })} {...rest}>
      {Icon && <Icon size={small ? 16 : 18} />}
      {children}
    </button>
  );
}

/** A link to a screen, which looks like a button. */
export function LinkButton(props: Look & { href: string; target?: string }) {
  const { icon: Icon, href, target } = props;
  return (
    <Link class={classes(props)} href={href} target={target}>
      {Icon && <Icon size={props.small ? 16 : 18} />}
      {props.children}
    </Link>
  );
}

/** A button that shows only an icon. Its label is its tooltip and its spoken name. */
export function IconButton({ icon: Icon, label, ...rest }: { icon: LucideIcon; label: string } & ButtonAttributes) {
  return (
    <button type="button" class="button button-quiet button-icon" aria-label={label} title={label} {...rest}>
      <Icon size={19} />
    </button>
  );
}

/** Copies text, and says whether it could. */
export function CopyButton({ text, children, ...look }: Look & { text: string }) {
  const [outcome, setOutcome] = useState<"done" | "failed" | null>(null);
  const copy = async () => {
    const result = (await copyText(text)) ? "done" : "failed";
    setOutcome(result);
    announce(t(`page.copy.${result}`));
    setTimeout(() => setOutcome(null), 2000);
  };
  return (
    <Button {...look} icon={outcome === "done" ? Check : Copy} onClick={() => void copy()}>
      {outcome ? t(`page.copy.${outcome}`) : children}
    </Button>
  );
}
