import { signal } from "@preact/signals";
import { call } from "../../api/call";
import { asApiError, type ApiError } from "../../api/errors";
import { read, write } from "../../browser/storage";
import { asOwner, newGameId, noteKept } from "../collection/kept";

const retryMs = 4000;

/** What has yet to be acknowledged: the text that was sent, and perhaps a later one. */
interface Unsaved {
  version: number;
  texts: string[];
}

/** Whether the same request may succeed later. */
export const mayPass = ({ status }: ApiError): boolean => [0, 429, 503].includes(status);

const keyOf = (id: string) => `unsaved.${id}`;

/** The texts of a game that an earlier page could not save. */
export function unsavedOf(id: string): Unsaved | undefined {
  const unsaved = read<(Unsaved & { token: string }) | undefined>("localStorage", keyOf(id), undefined);
  return unsaved?.token === asOwner().token ? unsaved : undefined;
}

/** Keeps one game in the collection. A text stays in the browser until the collection has it. */
export class Saver {
  /** A game gets its id with its first save. */
  readonly id;
  readonly state;
  readonly error = signal<ApiError | undefined>(undefined);
  /** Whether the game was changed elsewhere too, so that this one became a copy. */
  readonly copied = signal(false);
  readonly token = asOwner().token;
  private texts: string[] = [];
  private sending = false;

  constructor(
    id?: string,
    public version = 0,
  ) {
    this.id = signal(id);
    this.state = signal<"new" | "saving" | "saved" | "failed">(id ? "saved" : "new");
  }

  save(text: string): void {
    // The first may have arrived unanswered. Sent again, it tells which version the next one replaces.
    const refused = this.error.peek();
    this.texts = refused && !mayPass(refused) && !this.sending ? [text] : [...this.texts.slice(0, 1), text];
    this.id.value ??= newGameId();
    noteKept(this.token);
    this.note();
    void this.send();
  }

  readonly send = async (): Promise<void> => {
    const [id, pgn] = [this.id.peek(), this.texts[0]];
    if (this.sending || id === undefined || pgn === undefined) return;
    this.sending = true;
    if (this.state.peek() !== "failed") this.state.value = "saving";
    try {
      const saved = await call("saveGame", { id, body: { pgn, version: this.version } }, { token: this.token });
      this.version = saved.version;
      this.texts.shift();
      this.error.value = undefined;
      this.state.value = this.texts.length > 0 ? "saving" : "saved";
    } catch (caught) {
      const error = asApiError(caught);
      if (error.reason !== "stale") return this.fail(error);
      write("localStorage", keyOf(id), undefined);
      [this.version, this.id.value, this.copied.value] = [0, newGameId(), true];
    } finally {
      this.sending = false;
    }
    this.note();
    await this.send();
  };

  async delete(): Promise<void> {
    await call("deleteKeptGame", { id: this.id.peek() ?? "" }, { token: this.token });
  }

  private fail(error: ApiError): void {
    [this.state.value, this.error.value] = ["failed", error];
    if (mayPass(error)) setTimeout(() => void this.send(), retryMs);
  }

  private note(): void {
    const { version, texts, token } = this;
    write("localStorage", keyOf(this.id.peek() ?? ""), texts.length > 0 ? { version, texts, token } : undefined);
  }
}
