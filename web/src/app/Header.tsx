import { Menu, Moon, Sun, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { assetAddress } from "../browser/assets";
import { PersonButton } from "../club/people/PersonButton";
import { chooseLanguage, language, t, type Key } from "../i18n/i18n";
import { announce } from "../ui/announcer";
import { IconButton } from "../ui/Button";
import { HostButton } from "./host/HostButton";
import { address } from "./router";
import { theme, toggleTheme } from "./theme";
import { Link } from "../ui/Link";

const sections: { href: string; label: Key; covers: RegExp }[] = [
  { href: "/", label: "page.nav.play", covers: /^\/($|game|clock)/ },
  { href: "/learn", label: "page.nav.learn", covers: /^\/(learn|rules)/ },
  { href: "/study", label: "page.nav.study", covers: /^\/(study|analysis|view|review|editor)/ },
  { href: "/club", label: "page.nav.club", covers: /^\/(club|watch)/ },
];

export function Header() {
  const [open, setOpen] = useState(false);
  const dark = theme.value === "dark";
  return (
    <header class="header" data-open={open} onKeyDown={(event) => event.key === "Escape" && setOpen(false)}>
      <Link class="wordmark" href="/" onClick={() => setOpen(false)}>
        <img src={assetAddress("icon.svg")} alt="" width="26" height="26" />
        autrait
      </Link>
      <span class="header-menu">
        <IconButton
          icon={open ? X : Menu}
          label={t("page.nav.menu")}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        />
      </span>
      <div class="header-drawer">
        <nav class="header-nav" aria-label={t("page.nav.menu")}>
          {sections.map(({ href, label, covers }) => (
            <Link
              key={href}
              href={href}
              aria-current={covers.test(address.value.pathname) && "page"}
              onClick={() => setOpen(false)}
            >
              {t(label)}
            </Link>
          ))}
        </nav>
        <div class="header-tools" onClick={() => setOpen(false)}>
          <LanguageSwitch />
          <IconButton
            icon={dark ? Sun : Moon}
            label={t(dark ? "page.theme.light" : "page.theme.dark")}
            onClick={toggleTheme}
          />
        </div>
      </div>
      <div class="header-person" onClick={() => setOpen(false)}>
        <HostButton />
        <PersonButton />
      </div>
    </header>
  );
}

function LanguageSwitch() {
  const other = language.value === "fr" ? "en" : "fr";
  const choose = () => void chooseLanguage(other).catch(() => announce(t("page.error.offline")));
  return (
    <button type="button" class="button button-quiet button-small" lang={other} onClick={choose}>
      {t(`page.language.${other}`)}
    </button>
  );
}
