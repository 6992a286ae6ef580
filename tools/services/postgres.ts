import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, globSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { freePort, locate, printed } from "./programs.ts";

const NOBODY = 65_534;

/** Starts a PostgreSQL server of its own on loopback. `database()` gives the URL of a new, empty database. */
export async function startPostgres() {
  const bin = dirname(realpathSync(locate("initdb", globSync("/usr/lib/postgresql/*/bin"))));
  const folder = mkdtempSync(join(tmpdir(), "harness-postgres-"));
  // PostgreSQL refuses to run as root.
  const as = { cwd: folder, ...(process.getuid() === 0 && { uid: NOBODY, gid: NOBODY }) };
  if (as.uid) chownSync(folder, NOBODY, NOBODY);
  const password = crypto.randomUUID();
  writeFileSync(join(folder, "password"), password, { mode: 0o644 });
  const init = [
    "-D",
    "data",
    "-U",
    "harness",
    "-E",
    "UTF8",
    "--no-locale",
    "--no-sync",
    "-A",
    "password",
    "--pwfile",
    "password",
  ];
  execFileSync(join(bin, "initdb"), init, { ...as, stdio: "pipe" });
  const port = await freePort();
  const server = spawn(join(bin, "postgres"), ["-D", "data", "-h", "127.0.0.1", "-p", String(port), "-k", ""], as);
  await printed(server, "ready to accept connections");

  const urlOf = (name) => `postgres://harness:${password}@127.0.0.1:${port}/${name}`;
  const sql = (url, statement) =>
    execFileSync(join(bin, "psql"), [url, "-XAtc", statement], { encoding: "utf8" }).trim();
  let count = 0;
  return {
    sql,
    database() {
      sql(urlOf("postgres"), `CREATE DATABASE test_${++count}`);
      return urlOf(`test_${count}`);
    },
    async stop() {
      server.kill("SIGQUIT");
      await once(server, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}
