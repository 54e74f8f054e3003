import { MonitorSmartphone } from "lucide-preact";
import { t } from "../i18n/i18n";
import { LinkButton } from "../ui/Button";
import { Explanation } from "../ui/Explanation";
import { MessageScreen } from "../ui/States";

interface Props {
  feature: "link" | "wall" | "code";
}

/** Stands in for what the static site cannot do, within a screen. */
export function NeedsServer({ feature }: Props) {
  return (
    <Explanation explanation={{ text: t(`page-site.server.${feature}`) }}>
      <LinkButton small href="/device#server">
        {t("page-site.server.how")}
      </LinkButton>
    </Explanation>
  );
}

/** The same, as a whole screen. */
export function NeedsServerScreen({ feature }: Props) {
  return (
    <MessageScreen icon={MonitorSmartphone} title={t("page-site.server")} text={t(`page-site.server.${feature}`)}>
      <LinkButton variant="primary" href="/device#server">
        {t("page-site.server.how")}
      </LinkButton>
    </MessageScreen>
  );
}
