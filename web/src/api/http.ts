import { language, t } from "../i18n/i18n";
import type { Explained } from "../ui/Explanation";

/** A request that failed. The message is a sentence for the user; status is 0 if the server was out of reach. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly reason: string,
    readonly explanation: Explained,
  ) {
    super(explanation.text);
  }
}

export interface RequestOptions {
  /** Sent as JSON, unless it is a string or a Blob. With a body, the method is POST. */
  body?: unknown;
  /** A seat's token. */
  token?: string;
  signal?: AbortSignal;
}

/** The address of a route, asking for the page's language and its piece letters unless the path names others. */
export function localised(path: string): URL {
  const url = new URL(path, location.href);
  for (const name of ["lang", "notation"]) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, language.peek());
  }
  return url;
}

/** Calls the server in the page's language. It throws an ApiError unless the answer is a success. */
export async function request(path: string, { body, token, signal }: RequestOptions = {}): Promise<Response> {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const init: RequestInit = { headers, signal };
  if (body !== undefined) {
    const raw = typeof body === "string" || body instanceof Blob;
    if (!raw) headers.set("Content-Type", "application/json");
    init.method = "POST";
    init.body = raw ? body : JSON.stringify(body);
  }
  const response = await fetch(localised(path), init).catch(() => {
    throw new ApiError(0, "offline", { text: t("page.error.offline") });
  });
  if (!response.ok) throw await failure(response);
  return response;
}

/** A request whose answer is JSON. */
export async function api<T>(path: string, options?: RequestOptions): Promise<T> {
  return (await (await request(path, options)).json()) as T;
}

async function failure(response: Response): Promise<ApiError> {
  const body = (await response.json().catch(() => null)) as { error?: Explained & { reason: string } } | null;
  const error = body?.error ?? { reason: "internal", text: t("page.error.status", { Status: response.status }) };
  return new ApiError(response.status, error.reason, error);
}

/** Anything caught, as an ApiError. */
export function asApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : new ApiError(0, "internal", { text: t("page.error.unexpected") });
}
