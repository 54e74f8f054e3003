import { batch, effect, signal, untracked } from "@preact/signals";
import { transport, type Wording } from "../../api/transport";
import { losePerson } from "../../app/person";
import { randomId } from "../../browser/random";
import { language } from "../../i18n/i18n";
import type { Command, Presence, Refusal, ServerMessage, Side, State, Update } from "../../wire.gen";
import { Connection } from "./connection";
import { Outbox } from "./outbox";
import { notation } from "./preferences";

/** A value from the server, and when it came, on the scale of performance.now. */
export interface Stamped<T> {
  value: T;
  at: number;
}

export interface FeedListener {
  /** The game moved on. It is not called for the first state. */
  changed: (before: State, after: State) => void;
  refused: (refusal: Refusal, command?: Command) => void;
}

function updated(state: State, { status, keep, plies, notices }: Update): State {
  // Nothing of the old status is spread: a field that the new one leaves out has gone.
  const { id, created, settings, start } = state;
  return {
    id,
    created,
    settings,
    start,
    ...status,
    moves: [...state.moves.slice(0, keep), ...plies.map(({ uci }) => uci)],
    plies: [...state.plies.slice(0, keep), ...plies],
    notices: [...state.notices, ...notices],
  };
}

/** The server's view of one game, kept up to date and in the reader's language. */
export class Feed {
  readonly game = signal<Stamped<State> | null>(null);
  readonly presence = signal<Stamped<Presence> | null>(null);
  /** The sides that this page plays; none for a watcher. */
  readonly sides = signal<Side[]>([]);
  /** Whether the token is that of whoever set the game up for others. */
  readonly organiser = signal(false);
  /** Why the game cannot be shown at all. */
  readonly fatal = signal<Refusal | null>(null);
  readonly connection: Connection;
  listener?: FeedListener;
  /** Whether the state held is worded as the line now asks, so that an update can build on it. */
  private resumable = false;
  private readonly stopFollowingWording: () => void;

  constructor(
    readonly id: string,
    readonly token: string | undefined,
  ) {
    let wording: Wording;
    this.connection = new Connection(
      {
        follow: (listener) => transport.follow(id, wording, listener),
        hello: () => ({ type: "hello", token, seq: this.resumable ? this.game.value?.value.seq : undefined }),
        receive: (message, answered) => this.receive(message, answered),
      },
      new Outbox(`${id}.${token ?? ""}`),
    );
    this.stopFollowingWording = effect(() => {
      wording = { language: language.value, notation: notation.value };
      this.resumable = false;
      untracked(() => this.connection.open());
    });
  }

  send(command: Omit<Command, "id"> & { ply: number }): void {
    this.connection.send({ id: randomId(), ...command });
  }

  close(): void {
    this.stopFollowingWording();
    this.connection.close();
  }

  private receive(message: ServerMessage, answered?: Command): void {
    const before = this.game.value?.value;
    switch (message.type) {
      case "welcome":
        this.sides.value = message.seats ?? [];
        this.organiser.value = message.organiser ?? false;
        break;
      case "state":
        this.resumable = true;
        this.advance(before, message.state);
        break;
      case "update":
        if (before) this.advance(before, updated(before, message.update));
        break;
      case "presence":
        this.presence.value = { value: message.presence, at: performance.now() };
        break;
      case "refusal":
        this.listener?.refused(message.error, answered);
        break;
      case "fatal":
        if (message.error.reason === "unknown-person") losePerson(this.token);
        this.fatal.value = message.error;
        break;
    }
  }

  private advance(before: State | undefined, after: State): void {
    batch(() => {
      this.game.value = { value: after, at: performance.now() };
      if (before && after.seq !== before.seq) this.listener?.changed(before, after);
    });
  }
}
