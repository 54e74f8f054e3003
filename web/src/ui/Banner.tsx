import "./banner.css";
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../i18n/i18n";
import { IconButton } from "./Button";

interface BannerProps {
  text: string;
  onDismiss: () => void;
  children?: ComponentChildren;
}

/** News that is not about the screen on show. It floats, so that nothing moves under the finger. */
export function Banner({ text, onDismiss, children }: BannerProps) {
  return (
    <div class="banner no-print" role="alert">
      <p>{text}</p>
      {children}
      <IconButton icon={X} label={t("page.close")} onClick={onDismiss} />
    </div>
  );
}
