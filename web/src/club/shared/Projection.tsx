import "../club.css";
import "./projection.css";
import { ArrowLeft, Maximize, Presentation } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { ApiError } from "../../api/errors";
import { transport } from "../../api/transport";
import { navigate, useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { IconButton, LinkButton } from "../../ui/Button";
import { Problem } from "../../ui/Problem";

/** It opens another tab, to move to the big screen while this one stays at the desk. */
export function ProjectorLink({ path }: { path: string }) {
  return (
    <LinkButton
      small
      icon={Presentation}
      href={`${path}/projector`}
      target={transport.hasServer ? "_blank" : undefined}
    >
      {t("page-club.projector")}
    </LinkButton>
  );
}

interface ProjectionProps {
  title: string;
  back: { href: string; label: string };
  trouble?: ApiError;
  /** What stands beside the title, and more buttons. */
  beside?: ComponentChildren;
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

/** A page for a hall's or a classroom's big screen. */
export function Projection({ title, back, trouble, beside, buttons, children }: ProjectionProps) {
  useTitle(title);
  return (
    <div class="projector" data-at-desk>
      <div class="projector-head">
        <h1>{title}</h1>
        {beside}
        <div class="row">
          <IconButton icon={ArrowLeft} label={back.label} onClick={() => navigate(back.href)} />
          {buttons}
          {document.fullscreenEnabled && (
            <IconButton icon={Maximize} label={t("page-club.projector.full")} onClick={toggleFullScreen} />
          )}
        </div>
      </div>
      <div class="club-float">
        <Problem error={trouble} />
      </div>
      {children}
    </div>
  );
}
