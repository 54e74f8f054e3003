import { signal } from "@preact/signals";
import type { Line, LineListener } from "../../api/transport";
import type { ClientMessage, Command, ServerMessage } from "../../wire.gen";
import type { Outbox } from "./outbox";

const heartbeatMs = 3000;
/** Heartbeats with nothing heard after which a line is given up. Counted, not timed: a hidden tab's timers run late. */
const silenceLimit = 3;
const longestRetryMs = 4000;

interface Peer {
  follow: (listener: LineListener) => Line;
  hello: () => Extract<ClientMessage, { type: "hello" }>;
  /** An ack or a refusal comes with the command that it answers. */
  receive: (message: ServerMessage, answered?: Command) => void;
}

/** A game's line to the service. It reconnects by itself, and sends each command again until the server answers it. */
export class Connection {
  /** True from a loss of contact until the server's next welcome. */
  readonly lost = signal(false);
  private line: Line | null = null;
  /** What came before this line's welcome, which says who we are and must be read first; null once it has come. */
  private early: ServerMessage[] | null = [];
  private failures = 0;
  private silence = 0;
  private retry?: ReturnType<typeof setTimeout>;
  private readonly heartbeat = setInterval(() => this.beat(), heartbeatMs);
  private readonly lifetime = new AbortController();

  constructor(
    private readonly peer: Peer,
    readonly outbox: Outbox,
  ) {
    const wake = () => this.line ?? this.open();
    addEventListener("online", wake, { signal: this.lifetime.signal });
    document.addEventListener("visibilitychange", wake, { signal: this.lifetime.signal });
  }

  /** Connects, in place of any present line. */
  open(): void {
    this.drop();
    if (this.lifetime.signal.aborted) return;
    this.line = this.peer.follow({
      opened: () => this.greet(),
      heard: (message) => this.hear(message),
      lost: () => this.reconnectLater(),
    });
  }

  send(command: Command): void {
    if (this.outbox.add(command)) this.line?.send({ type: "command", command });
  }

  close(): void {
    this.lifetime.abort();
    this.outbox.close();
    clearInterval(this.heartbeat);
    this.drop();
  }

  private greet(): void {
    this.line?.send(this.peer.hello());
    for (const command of this.outbox.commands.value) this.line?.send({ type: "command", command });
  }

  private hear(message: ServerMessage): void {
    this.silence = 0;
    // When our hello is late, on a slow network, the server starts to send the game without it.
    if (this.early && message.type !== "welcome" && message.type !== "fatal") {
      this.early.push(message);
      return;
    }
    const held = this.early ?? [];
    this.early = null;
    for (const next of [message, ...held]) this.deliver(next);
  }

  private deliver(message: ServerMessage): void {
    let answered: Command | undefined;
    if (message.type === "welcome") {
      this.failures = 0;
      this.lost.value = false;
    } else if (message.type === "ack" || message.type === "refusal") {
      answered = this.outbox.remove(message.id);
    } else if (message.type === "fatal") {
      this.close();
    }
    this.peer.receive(message, answered);
  }

  private beat(): void {
    if (!this.line) return;
    if (++this.silence > silenceLimit) this.reconnectLater();
    else this.line?.send({ type: "ping" });
  }

  // The jitter keeps a whole club from coming back at the same instant.
  private reconnectLater(): void {
    this.drop();
    this.lost.value = true;
    const wait = Math.min(longestRetryMs, 250 * 2 ** this.failures++);
    this.retry = setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2));
  }

  private drop(): void {
    clearTimeout(this.retry);
    this.line?.close();
    this.line = null;
    this.early = [];
    this.silence = 0;
  }
}
