import { signal } from "@preact/signals";
import type { ClientMessage, Command, ServerMessage } from "../../wire.gen";
import type { Outbox } from "./outbox";

const heartbeatMs = 3000;
/** Heartbeats with nothing heard after which a socket is given up. Counted, not timed: a hidden tab's timers run late. */
const silenceLimit = 3;
const longestRetryMs = 4000;

interface Peer {
  url: () => URL;
  hello: () => Extract<ClientMessage, { type: "hello" }>;
  receive: (message: ServerMessage) => void;
}

/** A game's WebSocket. It reconnects by itself, and sends each command again until the server answers it. */
export class Connection {
  /** True from a loss of contact until the server's next welcome. */
  readonly lost = signal(false);
  private socket: WebSocket | null = null;
  /** What came before this socket's welcome, which says who we are and must be read first; null once it has come. */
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
    const wake = () => this.socket ?? this.open();
    addEventListener("online", wake, { signal: this.lifetime.signal });
    document.addEventListener("visibilitychange", wake, { signal: this.lifetime.signal });
  }

  /** Connects, in place of any present socket. */
  open(): void {
    this.drop();
    if (this.lifetime.signal.aborted) return;
    const url = this.peer.url();
    url.protocol = url.protocol === "https:" ? "wss:" : "ws:";
    const socket = new WebSocket(url);
    this.socket = socket;
    socket.addEventListener("open", () => socket === this.socket && this.greet());
    socket.addEventListener(
      "message",
      ({ data }) => socket === this.socket && this.hear(JSON.parse(data as string) as ServerMessage),
    );
    socket.addEventListener("close", () => socket === this.socket && this.reconnectLater());
  }

  send(command: Command): void {
    this.outbox.add(command);
    this.write({ type: "command", command });
  }

  close(): void {
    this.lifetime.abort();
    this.outbox.close();
    clearInterval(this.heartbeat);
    this.drop();
  }

  private greet(): void {
    this.write(this.peer.hello());
    for (const command of this.outbox.commands.value) this.write({ type: "command", command });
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
    if (message.type === "welcome") {
      this.failures = 0;
      this.lost.value = false;
    } else if (message.type === "ack" || message.type === "refusal") {
      this.outbox.remove(message.id);
    } else if (message.type === "fatal") {
      this.close();
    }
    this.peer.receive(message);
  }

  private write(message: ClientMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private beat(): void {
    if (!this.socket) return;
    if (++this.silence > silenceLimit) this.reconnectLater();
    else this.write({ type: "ping" });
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
    this.socket?.close();
    this.socket = null;
    this.early = [];
    this.silence = 0;
  }
}
