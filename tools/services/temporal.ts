import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort, locate, printed } from "./programs.ts";

/** Starts a Temporal server of its own on loopback. It keeps its workflows in memory. */
export async function startTemporal(port?: number) {
  const program = locate("temporal");
  const folder = mkdtempSync(join(tmpdir(), "harness-temporal-"));
  port ??= await freePort();
  // Every port of the server, those that it picks included, is bound to --ip.
  const args = ["server", "start-dev", "--ip", "127.0.0.1", "--port", String(port), "--headless"];
  const server = spawn(program, args, { cwd: folder, env: { HOME: folder, TMPDIR: folder } });
  const exited = once(server, "exit");
  await printed(server, "Temporal Server:");
  return {
    address: `127.0.0.1:${port}`,
    async stop() {
      server.kill("SIGKILL");
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
