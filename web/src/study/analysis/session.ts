import { batch, signal } from "@preact/signals";
import { call } from "../../api/call";
import { asApiError } from "../../api/errors";
import type { Explained } from "../../ui/Explanation";
import type { EditedRecord, GameSource, RecordEdit } from "../../wire.gen";
import { mayPass, type Saver } from "./saver";
import { nearest, samePlace, type Place } from "./tree";

/** A change, which is made at the place on show unless it names another. */
export type Edit = Omit<RecordEdit, "source">;

/** What the last action has to say. */
export interface Remark {
  refused: boolean;
  explanation: Explained;
  retry?: () => void;
}

interface Snapshot {
  source: GameSource;
  at: Place;
}

const mostUndos = 200;
const typingLullMs = 500;

export function readGame(source: GameSource): Promise<EditedRecord> {
  return call("editRecord", { body: { source, action: "nothing" } });
}

/** One game on the analysis board. The service makes each change, and they are made in the order asked. */
export class Session {
  readonly game;
  readonly place;
  readonly remark = signal<Remark | undefined>(undefined);
  readonly past = signal<Snapshot[]>([]);
  readonly future = signal<Snapshot[]>([]);
  private queue = Promise.resolve();
  private queued = 0;
  private typed?: { edit: Edit; timer: ReturnType<typeof setTimeout> };
  /** The field that the last change was typed in. All that is typed there is undone at once. */
  private lastField?: string;

  constructor(
    game: EditedRecord,
    readonly saver: Saver,
  ) {
    this.game = signal(game);
    this.place = signal(game.at);
  }

  /** Takes a function of the present place, so that keys pressed in a burst all count. */
  readonly go = (to: Place | ((from: Place) => Place)): void => {
    const move = () => {
      const place = nearest(this.game.peek().record, typeof to === "function" ? to(this.place.peek()) : to);
      if (!samePlace(place, this.place.peek()))
        batch(() => ([this.place.value, this.remark.value] = [place, undefined]));
    };
    this.flush();
    if (this.queued > 0) this.enqueue(async () => move());
    else move();
  };

  /** A function is asked for its change once the earlier ones are made. */
  readonly edit = (edit: Edit | ((game: EditedRecord) => Edit | Promise<Edit>)): void => {
    this.flush();
    this.enqueue(async () => this.change(typeof edit === "function" ? await edit(this.game.peek()) : edit));
  };

  /** An edit that follows each key: it waits for a lull. */
  type(edit: Edit): void {
    if (this.typed?.edit.action !== edit.action) this.flush();
    clearTimeout(this.typed?.timer);
    this.typed = { edit, timer: setTimeout(this.flush, typingLullMs) };
  }

  readonly flush = (): void => {
    if (!this.typed) return;
    const { edit, timer } = this.typed;
    clearTimeout(timer);
    this.typed = undefined;
    this.enqueue(() => this.change(edit, JSON.stringify([edit.action, edit.at])));
  };

  /** Puts another text in place of the game's, as one change. */
  replace(source: (game: EditedRecord) => GameSource | Promise<GameSource>, at: Place): void {
    this.flush();
    this.enqueue(async () => {
      const game = await readGame(await source(this.game.peek()));
      this.accept({ ...game, at: game.sheet ? game.at : at }, this.place.peek());
    });
  }

  readonly undo = (): void => this.travel(this.past, this.future);
  readonly redo = (): void => this.travel(this.future, this.past);

  /** Words the game again, in the page's language. */
  reword(): void {
    this.enqueue(async () => {
      const game = await readGame(this.game.peek().source);
      batch(() => ([this.game.value, this.remark.value] = [game, undefined]));
    });
  }

  readonly save = (): void => {
    const { pgn, source } = this.game.peek();
    this.saver.save(pgn || source.pgn);
  };

  private travel(from: Session["past"], to: Session["past"]): void {
    this.flush();
    this.enqueue(async () => {
      const target = from.peek().at(-1);
      if (!target) return;
      const game = await readGame(target.source);
      this.lastField = undefined;
      batch(() => {
        to.value = [...to.peek(), { source: this.game.peek().source, at: this.place.peek() }];
        from.value = from.peek().slice(0, -1);
        this.show({ ...game, at: target.at });
        this.save();
      });
    });
  }

  private async change(edit: Edit, field?: string): Promise<void> {
    const at = edit.at ?? this.place.peek();
    this.accept(await call("editRecord", { body: { ...edit, at, source: this.game.peek().source } }), at, field);
  }

  private accept(game: EditedRecord, madeAt: Place, field?: string): void {
    const { source, pgn } = this.game.peek();
    batch(() => {
      this.show(game);
      if (game.pgn ? game.pgn === pgn : game.source.pgn === source.pgn) return;
      if (!field || field !== this.lastField)
        this.past.value = [...this.past.peek(), { source, at: madeAt }].slice(-mostUndos);
      [this.lastField, this.future.value] = [field, []];
      this.save();
    });
  }

  private show(game: EditedRecord): void {
    this.game.value = game;
    this.place.value = nearest(game.record, game.at);
    this.remark.value = game.notice ? { refused: false, explanation: { text: game.notice } } : undefined;
  }

  private enqueue(work: () => Promise<void>): void {
    const attempt = async () => {
      try {
        await work();
      } catch (caught) {
        const error = asApiError(caught);
        const retry = mayPass(error) ? () => this.enqueue(work) : undefined;
        this.remark.value = { refused: true, explanation: error.explanation, retry };
      }
      this.queued--;
    };
    this.queued++;
    this.queue = this.queue.then(attempt);
  }
}
