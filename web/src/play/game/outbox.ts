import { effect, signal, type Signal } from "@preact/signals";
import type { Command } from "../../wire.gen";

/**
 * A seat's commands that have had no answer yet, oldest first. Those that name their ply outlast a reload of the tab:
 * the server ignores one that it has had already, and refuses one that comes too late.
 */
export class Outbox {
  readonly commands: Signal<Command[]>;
  readonly close: () => void;

  /** The name tells this seat from any other that the tab may play. */
  constructor(name: string) {
    const key = `autrait.outbox.${name}`;
    this.commands = signal(read(key));
    this.close = effect(() =>
      write(
        key,
        this.commands.value.filter(({ ply }) => ply !== undefined),
      ),
    );
  }

  add(command: Command): void {
    this.commands.value = [...this.commands.value, command];
  }

  remove(id: string): void {
    this.commands.value = this.commands.value.filter((command) => command.id !== id);
  }
}

function read(key: string): Command[] {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "[]") as Command[];
  } catch {
    return [];
  }
}

function write(key: string, commands: Command[]): void {
  try {
    if (commands.length > 0) sessionStorage.setItem(key, JSON.stringify(commands));
    else sessionStorage.removeItem(key);
  } catch {
    // Where storage is blocked, the commands last as long as the page.
  }
}
