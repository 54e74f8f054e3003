import { t } from "../i18n/i18n";
import type { Explained } from "../ui/Explanation";

/** A request that failed. The message is a sentence for the user; status is 0 if no answer came. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly reason: string,
    readonly explanation: Explained,
  ) {
    super(explanation.text);
  }
}

/** The refusal that a response holds. */
export async function refusalIn(response: Response): Promise<ApiError> {
  const body = (await response.json().catch(() => null)) as { error?: Explained & { reason: string } } | null;
  const error = body?.error ?? { reason: "internal", text: t("page.error.status", { Status: response.status }) };
  return new ApiError(response.status, error.reason, error);
}

/** Anything caught, as an ApiError. */
export function asApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : new ApiError(0, "internal", { text: t("page.error.unexpected") });
}
