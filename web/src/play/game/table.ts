import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { call } from "../../api/call";
import { asApiError } from "../../api/errors";
import { colorOf, opposite, placementOf, type Square } from "../../board/position";
import { playSound } from "../../browser/sounds";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import type { Explained, Tone } from "../../ui/Explanation";
import type { Command, CommandType, Notice, Refusal, Side, State } from "../../wire.gen";
import type { Feed, FeedListener } from "./feed";
import { newsBetween, tell } from "./news";
import { takeNotes } from "./notes";
import { autoFlip, notation, premovesOn } from "./preferences";
import { Timeline } from "./timeline";

/** The last thing said to the player, and the ply that its drawing belongs to. */
export interface Remark {
  explanation: Explained;
  tone: Tone;
  ply: number;
}

/** What the next gesture means: a move, "j'adoube", or a move declared with a claim. */
export type Intent = "move" | "adjust" | "declare";

const faults = new Set(["penalty", "attempted"]);

/** Notices that need no remark, as the screen shows what they say for as long as it holds. */
const evident = /-offered$|^(paused|resumed|joined|rematched)$/;

/** One person's place at a game: it turns gestures into commands, and answers into remarks. It judges nothing. */
export class Table implements FeedListener {
  readonly game: ReadonlySignal<State>;
  readonly timeline: Timeline;
  readonly remark = signal<Remark | null>(null);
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
    feed.listener = this;
    const notes = takeNotes(first.id);
    if (notes) this.say(notes);
  }

  holds(side: Side | null): boolean {
    return side !== null && this.feed.sides.value.includes(side);
  }

  /** The sides held here that may give a command. On one screen the likelier comes first: offers follow one's move. */
  actors(type: CommandType): Side[] {
    const { turn, players } = this.game.value;
    const order = type.startsWith("offer-") ? [opposite(turn), turn] : [turn, opposite(turn)];
    return order.filter((side) => this.holds(side) && players[side].can.includes(type));
  }

  can(type: CommandType): boolean {
    return this.actors(type).length > 0;
  }

  act(type: CommandType, details: Partial<Command> = {}): void {
    this.remark.value = null;
    this.intent.value = "move";
    this.feed.send({ type, side: this.actors(type)[0], ...details });
  }

  /** Gives a command that only makes sense in the position now on the board. */
  actHere(type: CommandType, details: Partial<Command> = {}): void {
    this.act(type, { ply: this.game.value.ply, ...details });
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
    if (this.intent.value === "declare") return this.actHere("claim-draw", { side, move });
    const thought = this.turnBegan === undefined ? undefined : Math.round(performance.now() - this.turnBegan);
    this.actHere("move", { side, move, think_ms: thought });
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
    if (binding && !touched.includes(square)) this.actHere("touch", { side: turn, square });
  }

  /** A square was chosen from which nothing can be picked up. */
  point(square: Square): void {
    const { fen, turn, settings } = this.game.value;
    const piece = placementOf(fen).get(square);
    if (this.premove.value) this.premove.value = null;
    else if (!piece || !this.inPlay.value || this.moveInFlight.value) return;
    else if (!this.timeline.atPresent.value) this.timeline.returnToPresent();
    else if (this.intent.value === "adjust") this.actHere("adjust", { side: turn, square });
    else if (this.onMove.value && settings.touch_move) this.pickUp(square);
    else if (colorOf(piece) !== turn) void this.explainStuck(square);
  }

  /** Asks why a piece cannot be picked up. The question is not a move, so that it can never be an offence. */
  private async explainStuck(square: Square): Promise<void> {
    const { fen, settings, seq } = this.game.value;
    const body = { fen, chess960: settings.chess960, move: square + square };
    await this.ask(async () => {
      const { move } = await call("explain", { body });
      if (move && seq === this.game.value.seq) this.say(move);
    });
  }

  async askHint(): Promise<void> {
    const { id, token } = this.feed;
    await this.ask(async () => {
      const hint = await call("hint", { id }, { token, notation: notation.value });
      if (hint.ply !== this.game.value.ply) return;
      this.timeline.returnToPresent();
      this.say({ ...hint, text: `${t("page.game.hint", { Move: hint.san })} ${hint.text}` });
    });
  }

  async readPosition(): Promise<void> {
    const body = { fen: this.timeline.position.value.fen, chess960: this.game.value.settings.chess960 };
    await this.ask(async () => this.say({ text: (await call("explain", { body })).spoken }));
  }

  refused(refusal: Refusal): void {
    this.say(refusal, "refusal");
    playSound("refusal");
  }

  changed(before: State, after: State): void {
    const news = newsBetween(before, after);
    tell(news, after, this.feed.sides.value);
    if (after.ply !== before.ply || news.ended) this.beginTurn(before, after);
    if (news.binding && this.remark.value?.tone === "info") this.remark.value = null;
    this.remarkOn(news.notices, after.ply);
    if (this.onMove.value && this.premove.value) this.playPremove(this.premove.value, after);
  }

  private remarkOn(notices: Notice[], ply: number): void {
    const fault = notices.findLast(({ kind }) => faults.has(kind));
    const notice = fault ?? notices.findLast(({ kind }) => !evident.test(kind));
    if (notice) this.remark.value = { explanation: notice, tone: fault ? "ruling" : "info", ply };
  }

  private beginTurn(before: State, after: State): void {
    this.turnBegan = performance.now();
    this.intent.value = "move";
    if (this.feed.sides.value.length > 0) this.timeline.returnToPresent();
    if (after.ply < before.ply || after.phase === "over") this.premove.value = null;
    // A penalty outlasts the next move, which may come too soon for it to be read.
    const remark = this.remark.value;
    if (remark?.tone !== "ruling" || after.ply !== remark.ply + 1) this.remark.value = null;
  }

  private playPremove(uci: string, { legal, castlings }: State): void {
    this.premove.value = null;
    const castles = castlings.some(({ king, rook }) => king + rook === uci);
    if (castles || legal.includes(uci)) this.play(uci);
    else this.say({ text: t("page.game.premove.dropped") });
  }

  private say(explanation: Explained, tone: Tone = "info"): void {
    this.remark.value = { explanation, tone, ply: this.game.value.ply };
    announce(explanation.text);
  }

  /** Runs a request, and shows its failure as a remark. */
  async ask(question: () => Promise<void>): Promise<void> {
    await question().catch((error: unknown) => this.say(asApiError(error).explanation, "refusal"));
  }
}
