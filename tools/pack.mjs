// `npm run pack`: builds every package, and writes its tarball to dist/packs. An argument is a pnpm filter.
import { execFileSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";

const folder = resolve("dist/packs");
const chosen = ["--filter", process.argv[2] ?? "./packages/*"];
const run = (command, ...args) => execFileSync(command, args, { stdio: ["ignore", "inherit", "inherit"] });
const listed = execFileSync("pnpm", [...chosen, "list", "--depth", "-1", "--json"], { encoding: "utf8" });

rmSync(folder, { recursive: true, force: true });
// One build of all spares each package's `prepack` its own.
run(process.execPath, "tools/build.mjs", ...JSON.parse(listed).map(({ path }) => path));
run("pnpm", ...chosen, "--silent", "pack", "--ignore-scripts", "--pack-destination", folder);
console.log(`${readdirSync(folder).length} tarballs are in ${folder}.`);
