import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const repository = fileURLToPath(new URL("../..", import.meta.url));

/** The real binary on a free loopback port, with a database of its own. AUTRAIT names a binary to use; else one is built. */
export class Server {
  private readonly folder = mkdtempSync(join(tmpdir(), "autrait-e2e-"));
  readonly binary = process.env.AUTRAIT ?? this.build();
  readonly database = join(this.folder, "games.db");
  private child?: ChildProcess;
  private flags: string[] = [];
  port = 0;

  private build(): string {
    const binary = join(this.folder, process.platform === "win32" ? "autrait.exe" : "autrait");
    execFileSync("go", ["build", "-o", binary, "."], { cwd: repository, stdio: "inherit" });
    return binary;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Starts serving; after kill, with the same port, database and flags. "--no-browser" stands for the bare command. */
  async start(flags = this.flags, command: "serve" | "--no-browser" = "serve"): Promise<void> {
    this.flags = flags;
    const args = [command, "--addr", `127.0.0.1:${this.port}`, "--db", this.database, ...flags];
    const child = spawn(this.binary, args, { env: { ...process.env, HOME: this.folder, XDG_DATA_HOME: this.folder } });
    this.child = child;
    this.port = await new Promise((resolve, reject) => {
      let output = "";
      const read = (chunk: Buffer) => {
        output += chunk.toString();
        const port = /http:\/\/(?:127\.0\.0\.1|localhost):(\d+)\D/.exec(output)?.[1];
        if (port) resolve(Number(port));
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("error", reject);
      child.on("exit", () => reject(new Error(`the server stopped before it printed its address:\n${output}`)));
    });
  }

  /** Ends the process with no warning, as a crash would. */
  async kill(): Promise<void> {
    if (this.child?.kill("SIGKILL")) await once(this.child, "exit");
  }

  /** Waits for the process to end by itself. */
  async exitCode(): Promise<number | null | undefined> {
    if (this.child?.exitCode === null) await once(this.child, "exit");
    return this.child?.exitCode;
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
