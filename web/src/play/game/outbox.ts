import { effect, signal, type Signal } from "@preact/signals";
import { read, write } from "../../browser/storage";
import type { Command } from "../../wire.gen";

/**
 * A seat's commands that have had no answer yet, oldest first. They outlast a reload of the tab:
 * the server ignores one that it has had already, and refuses one that comes too late.
 */
export class Outbox {
  readonly commands: Signal<Command[]>;
  readonly close: () => void;

  /** The name tells this seat from any other that the tab may play. */
  constructor(name: string) {
    const key = `outbox.${name}`;
    this.commands = signal(read<Command[]>("sessionStorage", key, []));
    this.close = effect(() =>
      write("sessionStorage", key, this.commands.value.length > 0 ? this.commands.value : undefined),
    );
  }

  /** Adds a command, unless the same is waiting already: someone who gets no answer taps again. */
  add(command: Command): boolean {
    const isNew = !this.commands.value.some((waiting) => meaningOf(waiting) === meaningOf(command));
    if (isNew) this.commands.value = [...this.commands.value, command];
    return isNew;
  }

  remove(id: string): Command | undefined {
    const removed = this.commands.value.find((command) => command.id === id);
    this.commands.value = this.commands.value.filter((command) => command !== removed);
    return removed;
  }
}

function meaningOf({ type, ply, side, move, square }: Command): string {
  return [type, ply, side, move, square].join();
}
