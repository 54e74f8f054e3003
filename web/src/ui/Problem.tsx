import type { ApiError } from "../api/errors";
import { t } from "../i18n/i18n";
import { Button } from "./Button";
import { Explanation } from "./Explanation";

/** Why a request failed, within a screen. It takes no room while there is no error. */
export function Problem({ error, onRetry }: { error?: ApiError; onRetry?: () => void }) {
  return (
    <div class="problem" role="alert">
      {error && (
        <Explanation tone="refusal" explanation={error.explanation}>
          {onRetry && (
            <Button small onClick={onRetry}>
              {t("page.retry")}
            </Button>
          )}
        </Explanation>
      )}
    </div>
  );
}
