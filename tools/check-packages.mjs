// Packs each built package as it would be published, and runs publint and attw on the tarball.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const run = (command, ...args) => execFileSync(command, args, { stdio: "inherit" });
const folder = mkdtempSync(join(tmpdir(), "harness-packs-"));
try {
  run("pnpm", "--filter", "./packages/*", "--silent", "pack", "--pack-destination", folder);
  for (const name of readdirSync(folder)) {
    run("publint", "--strict", join(folder, name));
    run("attw", join(folder, name), "--profile", "esm-only", "--no-definitely-typed", "--format", "ascii");
  }
} finally {
  rmSync(folder, { recursive: true });
}
