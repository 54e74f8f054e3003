import "./states.css";
import { Compass, TriangleAlert, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { address, useTitle } from "../app/router";
import { t } from "../i18n/i18n";
import { Button, LinkButton } from "./Button";

/** It stays invisible for a moment, so that a quick answer causes no flash. */
export function Loading() {
  return (
    <p class="loading" role="status">
      <span class="spinner" />
      {t("page.loading")}
    </p>
  );
}

interface MessageScreenProps {
  icon: LucideIcon;
  title: string;
  text: string;
  children?: ComponentChildren;
}

/** A whole screen that has one thing to say, and buttons for what to do about it. */
export function MessageScreen({ icon: Icon, title, text, children }: MessageScreenProps) {
  useTitle(title);
  return (
    <div class="message-screen">
      <Icon size={40} strokeWidth={1.4} />
      <h1>{title}</h1>
      <p class="prose muted">{text}</p>
      <div class="row">
        {children}
        {address.value.pathname !== "/" && <LinkButton href="/">{t("page.home-link")}</LinkButton>}
      </div>
    </div>
  );
}

export function NotFound({ text = t("page.not-found.text") }: { text?: string }) {
  return <MessageScreen icon={Compass} title={t("page.not-found.title")} text={text} />;
}

export function Failure({ text, onRetry }: { text: string; onRetry?: () => void }) {
  return (
    <MessageScreen icon={TriangleAlert} title={t("page.error.title")} text={text}>
      {onRetry && (
        <Button variant="primary" onClick={onRetry}>
          {t("page.retry")}
        </Button>
      )}
    </MessageScreen>
  );
}
