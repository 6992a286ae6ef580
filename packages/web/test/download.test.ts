import { mkdtemp, readdir, readFile, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { localEnvironment } from "@harness/environment";
import { expect, onTestFinished, test } from "vitest";
import { safeName } from "../src/file-names.ts";
import { one, serving, site, use } from "./helpers.ts";

async function folder(options = {}) {
  const root = await mkdtemp(join(tmpdir(), "harness-web-"));
  onTestFinished(() => rm(root, { recursive: true }));
  const setUp = { options, bindings: { environment: localEnvironment({ root }) } };
  return { root, setUp, list: () => readdir(join(root, "downloads")).catch(() => []) };
}

test("saves the bytes, and says where", async () => {
  const { root, setUp } = await folder({ download: { directory: "in/" } });
  const body = Buffer.from([0, 255, 1]);
  const { url } = await serving(body, "application/pdf");
  const { text } = await one("download", { url: `${url}/a/R%C3%A9sum%C3%A9%201.pdf?v=2` }, setUp);
  expect(JSON.parse(text)).toEqual({ path: "in/Résumé_1.pdf", bytes: 3, mediaType: "application/pdf" });
  expect(await readFile(join(root, "in/Résumé_1.pdf"))).toEqual(body);
});

test("streams: the file is being written before the response has ended", async () => {
  const { setUp, list } = await folder();
  let finish = () => {};
  const { url } = await site((_request, response) => {
    response.write("a");
    finish = () => response.end("b");
  });
  const reply = one("download", { url }, setUp);
  await expect.poll(list).toHaveLength(1);
  finish();
  expect([JSON.parse((await reply).text).bytes, await list()]).toEqual([2, ["download"]]);
});

test("never overwrites, in a race or through a link", async () => {
  const { root, setUp, list } = await folder();
  const { url } = await site(({ url }, response) => response.end(url));
  const call = (n) => ["download", { url: `${url}/${n}`, name: "a.tar.gz" }];
  await use([call(0)], setUp);
  await symlink(join(root, "elsewhere"), join(root, "downloads/a-2.tar.gz"));
  const { replies } = await use([[1, 2, 3].map(call)], setUp);
  const paths = ["downloads/a.tar.gz", ...replies.map(({ text }) => JSON.parse(text).path)];
  expect(await Promise.all(paths.map((path) => readFile(join(root, path), "utf8")))).toEqual(["/0", "/1", "/2", "/3"]);
  expect([(await list()).length, await readdir(root)]).toEqual([5, ["downloads"]]);
});

test.each([
  ['attachment; filename="../../.bashrc"', "bashrc"],
  ["attachment; filename*=UTF-8''%E6%9D%B1%E4%BA%AC.csv", "東京.csv"],
  ['attachment; filename="', "b.txt"],
])("takes the name in %s as %s", async (header, name) => {
  const { setUp, list } = await folder();
  await one("download", { url: `${(await serving("a", "", { "content-disposition": header })).url}/b.txt` }, setUp);
  expect(await list()).toEqual([name]);
});

test.each([
  ["..", "download"],
  ["C:\\dir\\a.txt:stream", "a.txt_stream"],
  ["-rf $(x);\n.sh", "rf_x.sh"],
  ["a\u202Efdp.exe", "a_fdp.exe"],
  ["NUL.txt", "_NUL.txt"],
  [`${"𠀀".repeat(300)}.pdf`, `${"𠀀".repeat(55)}.pdf`],
])("the name %j is made safe", (given, name) => expect(safeName(given).join("")).toBe(name));

test("a download that fails leaves nothing", async () => {
  const { setUp, list } = await folder();
  const { url } = await site((_request, response) => response.write("a", () => response.destroy()));
  expect([await one("download", { url }, setUp), await list()]).toEqual([
    { status: "error", text: expect.stringContaining("failed (") },
    [],
  ]);
});

test("with nowhere to write, it says so and requests nothing", async () => {
  const { url, seen } = await serving("a");
  expect([(await one("download", { url })).text, seen.connections]).toEqual([
    expect.stringContaining("no directory to write"),
    0,
  ]);
});
