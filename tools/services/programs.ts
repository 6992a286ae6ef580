// Finding and starting the programs that the service tests need. One that is missing fails the test.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";

/** A program's path, from `PATH` or else from some more folders. */
export function locate(name, folders = []) {
  const found = [...(process.env.PATH ?? "").split(delimiter), ...folders]
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (!found) throw new Error(`"${name}" is not installed. The service tests need it: see docs/architecture.md.`);
  return found;
}

/** A port on loopback that is free now. */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Resolves once a child process has printed a text, and rejects with its output if it ends first. */
export function printed(child, text) {
  let output = "";
  return new Promise((resolve, reject) => {
    const read = (chunk) => (output = (output + chunk).slice(-10_000)).includes(text) && resolve();
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.once("error", reject).once("exit", () => reject(new Error(`${child.spawnfile} has ended.\n${output}`)));
  });
}
