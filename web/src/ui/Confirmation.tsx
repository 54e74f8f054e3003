import { useAction } from "../api/useAction";
import { t } from "../i18n/i18n";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Problem } from "./Problem";

interface ConfirmationProps {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  confirm: string;
  cancel?: string;
  /** If it returns a promise, the dialog waits for it, and shows its failure. */
  onConfirm: () => unknown;
  onClose: () => void;
}

/** Asks before something that cannot be undone. */
export function Confirmation({
  title,
  text,
  confirm,
  cancel = t("page.cancel"),
  onConfirm,
  onClose,
}: ConfirmationProps) {
  const { run, busy, error } = useAction();
  const goAhead = async () => {
    await onConfirm();
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="prose">{text}</p>
      <Problem error={error} />
      <div class="dialog-actions">
        <Button autofocus onClick={onClose}>
          {cancel}
        </Button>
        <Button variant="danger" aria-busy={busy} onClick={() => run(goAhead)}>
          {confirm}
        </Button>
      </div>
    </Dialog>
  );
}
