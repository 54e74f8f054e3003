import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** AUTRAIT_SITE names a folder that tools/site wrote. The tests then run against it, with no server. */
export const onSite = Boolean(process.env.AUTRAIT_SITE);

let built = process.env.AUTRAIT_SITE;

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "autrait-e2e-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function buildSite(...flags: string[]): string {
  const folder = scratchFolder();
  const tools = fileURLToPath(new URL("../../tools", import.meta.url));
  execFileSync("go", ["run", "./site", "-o", folder, ...flags], { cwd: tools, stdio: "inherit" });
  return folder;
}

/** The folder of AUTRAIT_SITE, or else of a new build. */
export function builtSite(): string {
  return (built ||= buildSite());
}

const mediaTypes: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The plainest of static hosts: under a path, with no compression, no header for caches and no fallback. */
export class FileHost {
  folder = "";
  prefix = "/club/chess/";
  /** The files asked for so far, in order. */
  asked: string[] = [];
  /** Answers in the host's place, if it returns true. */
  meddle?: (name: string, content: Buffer, response: ServerResponse) => boolean;
  private port = 0;

  private readonly server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", this.url);
    const name = pathname.slice(this.prefix.length) || "index.html";
    try {
      if (!pathname.startsWith(this.prefix)) throw new Error("outside the site");
      const content = readFileSync(join(this.folder, name));
      this.asked.push(name);
      response.setHeader("Content-Type", mediaTypes[extname(name)] ?? "application/octet-stream");
      if (!this.meddle?.(name, content, response)) response.end(content);
    } catch {
      response.writeHead(404).end();
    }
  });

  get url(): string {
    return `http://127.0.0.1:${this.port}${this.prefix}`;
  }

  /** Starts serving; after stop, on the same port. */
  async start(folder = this.folder): Promise<void> {
    this.folder = folder;
    await once(this.server.listen(this.port, "127.0.0.1"), "listening");
    this.port = (this.server.address() as AddressInfo).port;
  }

  async stop(): Promise<void> {
    if (!this.server.listening) return;
    const closed = once(this.server.close(), "close");
    this.server.closeAllConnections();
    await closed;
  }
}
