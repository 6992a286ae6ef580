// The files of the page. They are ES modules as the compiler wrote them, so nothing is bundled.
import { readdir, readFile } from "node:fs/promises";
import { basename } from "node:path";

/** The libraries that the page imports, each with the files that its entry imports. */
const LIBRARIES = {
  preact: [],
  "preact/hooks": [],
  "preact/jsx-runtime": [],
  "eventsource-parser": ["errors.js", "parse.js"],
};

/** The folder, beside the page, that its files are served from. */
export const FOLDER = "_inspector/";

export const importMap = JSON.stringify({
  imports: Object.fromEntries(Object.keys(LIBRARIES).map((name) => [name, `./${FOLDER}${name}/index.js`])),
});

async function read(url: URL): Promise<string> {
  const text = await readFile(url, "utf8");
  if (!/\.tsx?$/.test(url.pathname)) return text;
  // Only a checkout runs from source, and it has the development dependencies.
  const { transformSync } = await import("oxc-transform");
  const options = { jsx: { importSource: "preact" }, typescript: { rewriteImportExtensions: true } };
  return transformSync(basename(url.pathname), text, options).code;
}

/** Every file's text, by its path in `FOLDER`. */
export async function loadAssets(): Promise<Map<string, string>> {
  const here = (path: string) => new URL(path, import.meta.url);
  const fromSource = import.meta.url.endsWith(".ts");
  const modules = (await readdir(here("page")))
    .filter((name) => (fromSource ? /\.tsx?$/ : /\.js$/).test(name))
    .map((name) => `page/${name}`);

  const files = new Map(["style.css", "icon.svg"].map((name) => [name, here(`../static/${name}`)]));
  for (const path of [...modules, fromSource ? "records.ts" : "records.js"])
    files.set(path.replace(/\.tsx?$/, ".js"), here(path));
  for (const [name, more] of Object.entries(LIBRARIES)) {
    const entry = new URL(import.meta.resolve(name));
    files.set(`${name}/index.js`, entry);
    for (const file of more) files.set(`${name}/${file}`, new URL(file, entry));
  }
  return new Map(await Promise.all([...files].map(async ([path, url]) => [path, await read(url)] as const)));
}
