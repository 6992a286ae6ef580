import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { convert, docx, paragraph } from "./fixtures.ts";

const long = Buffer.alloc(60_000_000, "a,b\n");
const small = docx(paragraph("Hello"));

test("a long conversion holds up neither this thread nor a short one, and a signal stops it", async () => {
  const controller = new AbortController();
  const slow = convert(long, "a.csv", { signal: controller.signal }).catch((error) => error);
  expect(await Promise.race([slow, convert(small, "a")])).toBe("Hello");
  controller.abort("stop");
  expect(await slow).toBe("stop");
  expect(long.length).toBe(60_000_000);
});

test("the time limit stops a conversion, and the next one works", async () => {
  await expect(convert(long, "a.csv", { timeout: 50 })).rejects.toMatchObject({
    code: "document_timeout",
    message: '"a.csv" cannot be read: converting it took over the limit of 0.05 seconds.',
  });
  expect(await convert(small, "a")).toBe("Hello");
});

test("conversions past the fourth wait their turn, and can leave the queue", async () => {
  const [running, queued] = [new AbortController(), new AbortController()];
  const start = (data, name, signal?) => convert(data, name, { signal }).catch((error) => error);
  const busy = [1, 2, 3, 4].map(() => start(long, "a.csv", running.signal));
  const [leaving, staying] = [start(small, "a", queued.signal), start(small, "a")];
  const pause = new Promise((resolve) => setTimeout(resolve, 300, "waiting"));
  expect(await Promise.race([leaving, staying, pause])).toBe("waiting");
  queued.abort("left");
  expect(await leaving).toBe("left");
  running.abort("stop");
  expect(await Promise.all([...busy, staying])).toEqual(["stop", "stop", "stop", "stop", "Hello"]);
});

test("a process waits for a conversion, and not for an idle worker", async () => {
  const script = `
    const { convertDocument } = await import(${JSON.stringify(new URL("../src/index.ts", import.meta.url))});
    for (const text of ["<p>a", "<p>b"]) console.log((await convertDocument(Buffer.from(text), { name: "" })).markdown);`;
  const flags = ["--conditions=@harness/source", "--input-type=module", "--eval", script];
  expect((await promisify(execFile)(process.execPath, flags, { timeout: 15_000 })).stdout).toBe("a\nb\n");
});
