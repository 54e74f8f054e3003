import { computed, signal, type ReadonlySignal } from "@preact/signals";
import type { Ply, State } from "../../wire.gen";

const mateStepMs = 900;

/** Which position is on show: the present one, an earlier one, or one on the way to a mate that was still possible. */
export class Timeline {
  /** null follows the game. */
  private readonly chosen = signal<number | null>(null);
  private playback?: ReturnType<typeof setInterval>;
  readonly showsMate = signal(false);

  /** The moves played, then those of the mate if it is on show. */
  readonly plies = computed<Ply[]>(() => {
    const { plies, ruling } = this.game.value;
    return this.showsMate.value ? [...plies, ...(ruling?.mate_line ?? [])] : plies;
  });
  readonly ply = computed(() => Math.min(this.chosen.value ?? this.game.value.plies.length, this.plies.value.length));
  readonly atPresent = computed(() => this.ply.value === this.game.value.plies.length);
  /** The move that led to the position on show. */
  readonly lastMove = computed<Ply | undefined>(() => this.plies.value[this.ply.value - 1]);
  readonly position = computed(() => this.lastMove.value ?? this.game.value.start);

  constructor(private readonly game: ReadonlySignal<State>) {}

  show(ply: number): void {
    this.stop();
    this.chosen.value = ply === this.game.value.plies.length ? null : ply;
  }

  returnToPresent(): void {
    this.showsMate.value = false;
    this.show(this.game.value.plies.length);
  }

  playOutMate(): void {
    this.returnToPresent();
    this.showsMate.value = true;
    this.playback = setInterval(() => {
      this.chosen.value = this.ply.value + 1;
      if (this.ply.value === this.plies.value.length) this.stop();
    }, mateStepMs);
  }

  stop(): void {
    clearInterval(this.playback);
  }
}
