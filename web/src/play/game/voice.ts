import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { asApiError } from "../../api/errors";
import { language } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import type { Explained, Tone } from "../../ui/Explanation";
import type { Notice, State } from "../../wire.gen";
import type { News } from "./news";

/** The last thing said to the player, and the ply that its drawing belongs to. */
export interface Remark {
  explanation: Explained;
  tone: Tone;
  ply: number;
}

/** Gets something to say, in the page's language of the moment. */
type Question = () => Promise<Explained | undefined> | Explained;

const isFault = ({ kind }: Notice) => kind === "penalty" || kind === "attempted";

/** Notices that need no remark, as the screen shows what they say for as long as it holds. */
const evident = /-offered$|^(paused|resumed|joined|rematched)$/;

/** What the arbiter is saying in a game: one remark at a time, which follows the page's language. */
export class Voice {
  private readonly said = signal<(Remark & { notice?: Notice; reword?: Question }) | null>(null);
  readonly close: () => void;

  /** A notice is read from the game, which comes again in each new language. */
  readonly remark = computed<Remark | null>(() => {
    const said = this.said.value;
    const notice = this.game.value.notices.findLast(
      ({ seq, kind }) => seq === said?.notice?.seq && kind === said.notice.kind,
    );
    return said && { ...said, explanation: notice ?? said.explanation };
  });

  constructor(private readonly game: ReadonlySignal<State>) {
    const { notices, ply } = game.peek();
    const fault = notices.findLast(isFault);
    if (fault && fault.ply >= ply - 1) this.tell(fault, fault.ply);
    this.close = language.subscribe(() => {
      const said = this.said.peek();
      if (!said || said.notice) return;
      this.clear();
      if (said.reword) void this.ask(said.reword, said.tone);
    });
  }

  clear(): void {
    this.said.value = null;
  }

  /** Says something of the present position. In another language it is reworded, or else dropped. */
  say(explanation: Explained, tone: Tone = "info", reword?: Question): void {
    this.said.value = { explanation, tone, ply: this.game.peek().ply, reword };
    announce(explanation.text);
  }

  /** Says the answer to a question, or why there is none, unless the position has changed meanwhile. */
  async ask(question: Question, tone: Tone = "info"): Promise<void> {
    const { fen } = this.game.peek();
    try {
      const answer = await question();
      if (answer && fen === this.game.peek().fen) this.say(answer, tone, question);
    } catch (error) {
      this.say(asApiError(error).explanation, "refusal");
    }
  }

  /** Drops a remark that the news has outdated, and remarks on the news. */
  follow({ notices, binding, ended }: News, plyBefore: number): void {
    const said = this.said.peek();
    const { ply } = this.game.peek();
    // A penalty outlasts the next move, which may come too soon for it to be read.
    const lasts = said?.tone === "ruling" && ply === said.ply + 1;
    if (((ply !== plyBefore || ended) && !lasts) || (binding && said?.tone === "info")) this.clear();
    const notice = notices.findLast(isFault) ?? notices.findLast(({ kind }) => !evident.test(kind));
    if (notice) this.tell(notice, ply);
  }

  private tell(notice: Notice, ply: number): void {
    this.said.value = { explanation: notice, tone: isFault(notice) ? "ruling" : "info", ply, notice };
  }
}
