import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { call } from "../../api/call";
import { colorOf, opposite, placementOf, type Square } from "../../board/position";
import { playSound } from "../../browser/sounds";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import type { Command, CommandType, Refusal, Side, State } from "../../wire.gen";
import type { Feed, FeedListener } from "./feed";
import { newsBetween, tell } from "./news";
import { takeNotes } from "./notes";
import { autoFlip, notation, premovesOn } from "./preferences";
import { Timeline } from "./timeline";
import { Voice } from "./voice";

/** What the next gesture means: a move, "j'adoube", or a move declared with a claim. */
export type Intent = "move" | "adjust" | "declare";

/** One person's place at a game: it turns gestures into commands, and answers into remarks. It judges nothing. */
export class GameSession implements FeedListener {
  readonly game: ReadonlySignal<State>;
  readonly timeline: Timeline;
  readonly voice: Voice;
  readonly intent = signal<Intent>("move");
  readonly premove = signal<string | null>(null);
  readonly flipped = signal(false);
  /** When this page saw the turn begin, if it did. */
  private turnBegan?: number;

  /** The side played here, when it is only one. */
  readonly ownSide = computed(() => (this.feed.sides.value.length === 1 ? this.feed.sides.value[0] : undefined));
  readonly inPlay = computed(
    () => this.feed.sides.value.length > 0 && this.game.value.phase === "playing" && !this.game.value.paused,
  );
  readonly onMove = computed(() => this.inPlay.value && this.holds(this.game.value.turn));
  readonly mayPremove = computed(
    () => this.inPlay.value && !this.onMove.value && this.game.value.settings.premoves && premovesOn.value,
  );
  /** A move that was sent from the present position and has had no answer. */
  readonly moveInFlight = computed(
    () =>
      this.feed.connection.outbox.commands.value.find(({ type, ply }) => type === "move" && ply === this.game.value.ply)
        ?.move,
  );
  readonly bottom = computed<Side>(() => {
    const { settings, turn } = this.game.value;
    const side = this.ownSide.value ?? (settings.one_screen && autoFlip.value ? turn : "white");
    return this.flipped.value ? opposite(side) : side;
  });

  constructor(
    readonly feed: Feed,
    first: State,
  ) {
    this.game = computed(() => feed.game.value?.value ?? first);
    this.timeline = new Timeline(this.game);
    this.voice = new Voice(this.game);
    feed.listener = this;
    const notes = takeNotes(first.id);
    if (notes) this.voice.say(notes);
  }

  close(): void {
    this.timeline.stop();
    this.voice.close();
  }

  holds(side: Side | null): boolean {
    return side !== null && this.feed.sides.value.includes(side);
  }

  /** The sides held here that may give a command. A takeback is likelier to be asked by whoever has just moved. */
  actors(type: CommandType): Side[] {
    const { turn, players } = this.game.value;
    const order = type === "offer-takeback" ? [opposite(turn), turn] : [turn, opposite(turn)];
    return order.filter((side) => this.holds(side) && players[side].can.includes(type));
  }

  can(type: CommandType): boolean {
    return this.actors(type).length > 0;
  }

  /** Gives a command. It names the position on the board, so that it cannot act on a later one. */
  act(type: CommandType, details: Partial<Command> = {}): void {
    this.voice.clear();
    this.intent.value = "move";
    this.feed.send({ type, side: this.actors(type)[0], ...details, ply: this.game.value.ply });
  }

  pressIfDue(): void {
    const side = this.game.value.must_press;
    if (side && this.holds(side)) this.act("press", { side });
  }

  /** Asks for a takeback. On one screen, the players have agreed already. */
  takeBack(): void {
    const [side] = this.actors("offer-takeback");
    if (!side) return;
    this.act("offer-takeback", { side });
    if (this.holds(opposite(side))) this.act("accept-takeback", { side: opposite(side) });
  }

  /** Sends a move as it was typed or made, legal or not. */
  play(move: string): void {
    this.timeline.returnToPresent();
    const side = this.ownSide.value ?? this.game.value.turn;
    if (this.intent.value === "declare") return this.act("claim-draw", { side, move });
    const thought = this.turnBegan === undefined ? undefined : Math.round(performance.now() - this.turnBegan);
    this.act("move", { side, move, think_ms: thought });
  }

  /** A move made on the board, which off turn is a premove. */
  moveOnBoard(uci: string): void {
    if (!this.mayPremove.value) return this.play(uci);
    this.premove.value = uci;
    announce(t("page.game.premove.set"));
  }

  pickUp(square: Square): void {
    this.premove.value = null;
    const { settings, touched, turn } = this.game.value;
    const binding = settings.touch_move && this.onMove.value && this.intent.value === "move";
    if (binding && !touched.includes(square)) this.act("touch", { side: turn, square });
  }

  /** A square was chosen from which nothing can be picked up. */
  point(square: Square): void {
    const { fen, turn, settings } = this.game.value;
    const piece = placementOf(fen).get(square);
    if (this.premove.value) this.premove.value = null;
    else if (!piece || !this.inPlay.value || this.moveInFlight.value) return;
    else if (!this.timeline.atPresent.value) this.timeline.returnToPresent();
    else if (this.intent.value === "adjust") this.act("adjust", { side: turn, square });
    else if (this.onMove.value && settings.touch_move) this.pickUp(square);
    else if (colorOf(piece) !== turn) void this.explainStuck(square);
  }

  /** Asks why a piece cannot be picked up. The question is not a move, so that it can never be an offence. */
  private explainStuck(square: Square): Promise<void> {
    return this.voice.ask(async () => (await this.judge(square + square)).move);
  }

  private judge(move?: string, letters?: string) {
    const { fen, settings } = this.game.value;
    return call("explain", { body: { fen, chess960: settings.chess960, move } }, { notation: letters });
  }

  askHint(): Promise<void> {
    const { id, token } = this.feed;
    this.timeline.returnToPresent();
    return this.voice.ask(() => call("hint", { id }, { token, notation: notation.value }));
  }

  readPosition(): Promise<void> {
    const body = { fen: this.timeline.position.value.fen, chess960: this.game.value.settings.chess960 };
    return this.voice.ask(async () => ({ text: (await call("explain", { body })).spoken }));
  }

  refused(refusal: Refusal, command?: Command): void {
    const letters = notation.value;
    const reword = async () => {
      const verdict = command?.move ? (await this.judge(command.move, letters)).move : undefined;
      return verdict?.reason === refusal.reason ? verdict : undefined;
    };
    this.voice.say(refusal, "refusal", reword);
    playSound("refusal");
  }

  changed(before: State, after: State): void {
    const news = newsBetween(before, after);
    tell(news, after, this.feed.sides.value);
    if (after.ply !== before.ply || news.ended) this.beginTurn(before, after);
    this.voice.follow(news, before.ply);
    if (this.onMove.value && this.premove.value) this.playPremove(this.premove.value, after);
  }

  private beginTurn(before: State, after: State): void {
    this.turnBegan = performance.now();
    this.intent.value = "move";
    if (this.feed.sides.value.length > 0) this.timeline.returnToPresent();
    if (after.ply < before.ply || after.phase === "over") this.premove.value = null;
  }

  private playPremove(uci: string, { legal, castlings }: State): void {
    this.premove.value = null;
    const castles = castlings.some(({ king, rook }) => king + rook === uci);
    if (castles || legal.includes(uci)) this.play(uci);
    else void this.voice.ask(() => ({ text: t("page.game.premove.dropped") }));
  }
}
