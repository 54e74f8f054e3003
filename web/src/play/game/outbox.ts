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
    this.close = effect(() => {
      const kept = this.commands.value.filter(({ ply }) => ply !== undefined);
      write("sessionStorage", key, kept.length > 0 ? kept : undefined);
    });
  }

  add(command: Command): void {
    this.commands.value = [...this.commands.value, command];
  }

  remove(id: string): void {
    this.commands.value = this.commands.value.filter((command) => command.id !== id);
  }
}
