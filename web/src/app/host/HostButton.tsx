import "./host.css";
import { Laptop, Wifi } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { host } from "./host";
import { HostDialog } from "./HostDialog";

/** The header's way to the dialog. Its icon tells whether others can join. */
export function HostButton() {
  const [shown, setShown] = useState(false);
  if (!host.value) return null;
  const { open } = host.value;
  const label = t(open ? "page-host.button-open" : "page-host.button");
  return (
    <span class="host-button" data-open={open}>
      <Button variant="quiet" small icon={open ? Wifi : Laptop} title={label} onClick={() => setShown(true)}>
        <span>{label}</span>
      </Button>
      {shown && <HostDialog host={host.value} onClose={() => setShown(false)} />}
    </span>
  );
}
