import { Users } from "lucide-preact";
import { useAction } from "../../api/useAction";
import { useCall } from "../../api/useCall";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import type { Followed } from "./useEvent";

/** A button for each of the arbiter's own classes, which enters its pupils. */
export function FromClass({ change }: Followed) {
  const classes = useCall("myClub", {}).data?.classes.filter(({ teaches, pupils }) => teaches && pupils > 0) ?? [];
  const { run, error } = useAction();
  return (
    <>
      {classes.map(({ id, name }) => (
        <Button key={id} icon={Users} onClick={() => run(() => change({ type: "add-class", class: id }))}>
          {t("page-club.players.class", { Name: name })}
        </Button>
      ))}
      <Problem error={error} />
    </>
  );
}
