import { Download } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useAction } from "../api/useAction";
import { Button } from "./Button";

/** A button that fetches a file and saves it, and says so if that fails. */
export function SaveButton({ save, children }: { save: () => Promise<void>; children: ComponentChildren }) {
  const { run, busy, error } = useAction();
  return (
    <>
      <Button small icon={Download} aria-busy={busy} onClick={() => run(save)}>
        {children}
      </Button>
      {error && (
        <p class="field-error" role="alert">
          {error.message}
        </p>
      )}
    </>
  );
}
