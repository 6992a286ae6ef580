// Counts what Chromium runs of the page. Vitest reads it as it reads a child process's coverage.
import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { transformSync } from "oxc-transform";

const root = fileURLToPath(new URL("..", import.meta.url));

/** Saves a module as it was served, with the map that leads back to its source, and gives its address. */
function saved(name, served) {
  const [source] = globSync(join(root, "src", name.replace(/\.js$/, ".ts{,x}")));
  const options = { jsx: { importSource: "preact" }, typescript: { rewriteImportExtensions: true }, sourcemap: true };
  const { code, map } = transformSync(source, readFileSync(source, "utf8"), options);
  if (code !== served) throw new Error(`${name} is served in another form than the one that is mapped here.`);
  const path = join(root, "coverage", basename(name));
  mkdirSync(join(root, "coverage"), { recursive: true });
  writeFileSync(
    path,
    `${code}//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString("base64")}`,
  );
  return pathToFileURL(path).href;
}

/** Starts counting, if coverage is on. Call what it gives before the page closes. */
export async function countCoverage(page) {
  const folder = process.env.NODE_V8_COVERAGE;
  if (!folder) return async () => {};
  await page.coverage.startJSCoverage({ resetOnNavigation: false });
  return async () => {
    const result = (await page.coverage.stopJSCoverage()).flatMap(({ url, source, scriptId, functions }) => {
      const [, name] = /_inspector\/(page\/.*)$/.exec(url) ?? [];
      return name && source ? { scriptId, functions, url: saved(name, source) } : [];
    });
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `page-${crypto.randomUUID()}.json`), JSON.stringify({ result }));
  };
}
