import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { mcpReconnected, mcpServerSkipped } from "@harness/mcp";
import { expect, test, vi } from "vitest";
import { alive, calling, program, run, scratch } from "./helpers.ts";

const pids = (file) => (existsSync(file) ? readFileSync(file, "utf8").trim().split("\n").map(Number) : []);

test("a server that also logs to stdout works, and is gone when the run ends", async () => {
  const { results, result } = await run({ s: program() }, [calling("s__pid")]);
  expect(results).toEqual([["ok", expect.stringMatching(/^\d+$/)]]);
  expect(alive(Number(results[0][1]))).toBe(false);
  expect(result.cleanupErrors).toEqual([]);
});

test("a child behind a wrapper is ended though it ignores the end of stdin and SIGTERM", async () => {
  const file = join(scratch(), "pids");
  const { result } = await run({ s: program("wrap-stubborn", file) }, [calling("s__pid")]);
  expect(result).toMatchObject({ status: "completed", cleanupErrors: [] });
  expect(pids(file).map(alive)).toEqual([false, false]);
});

test("a start-up that times out leaves no process", async () => {
  const file = join(scratch(), "pids");
  const { result } = await run({ s: { ...program("wrap-mute", file), connectTimeout: 2000 } });
  expect(result.failure.message).toBe('MCP server "s" could not connect. It did not answer within 2000 ms.');
  expect(pids(file).map(alive)).toEqual([false, false]);
});

test("cancelling during start-up leaves no process", async () => {
  const file = join(scratch(), "pids");
  const controller = new AbortController();
  const running = run({ s: program("mute", file) }, [], { signal: controller.signal });
  await vi.waitFor(() => expect(pids(file)).toHaveLength(1), 10_000);
  controller.abort();
  expect((await running).result.status).toBe("cancelled");
  expect(pids(file).map(alive)).toEqual([false]);
});

test("a server that fails names itself, shows the end of its stderr with no secrets, and takes the others down", async () => {
  const file = join(scratch(), "pids");
  const env = { API_KEY: "sk-very-secret", REGION: "north-pole" };
  const bad = { ...program("fail", "", "--token=tk-hidden", "--db", "pg://me:pw-hidden@db/x"), env };
  const { result, events } = await run({ slow: program("mute", file), bad });
  expect(result.failure.code).toBe("mcp_connection_failed");
  expect(result.failure.message).toMatch(/^MCP server "bad" could not connect. It exited with code 2. Its last output/);
  expect(result.failure.message).toContain(
    "cannot log in: [redacted] [redacted] --token=[redacted],--db,pg://me:[redacted]@",
  );
  expect(result.failure.message.length).toBeLessThan(2200);
  expect(JSON.stringify(events)).not.toMatch(/very-secret|north-pole|hidden/);
  expect(pids(file).map(alive)).toEqual([false]);
});

test.each([
  [{ command: "no-such-program" }, 'The command "no-such-program" was not found.'],
  [{ command: "no-such-program --key abc" }, '"no-such-program …" was not found. Name only the program'],
  [{ ...program(), cwd: "/no/such/folder" }, 'Its cwd "/no/such/folder" does not exist.'],
])("an optional server that cannot start is skipped with an event: %#", async (server, reason) => {
  const { emitted, names } = await run({ gone: { ...server, optional: true }, s: { ...program(), tools: ["pid"] } });
  expect(emitted(mcpServerSkipped)).toEqual([{ server: "gone", reason: expect.stringContaining(reason) }]);
  expect(names).toEqual([["s__pid"]]);
});

test("a server gets its own variables and not the host's, and an echoed credential stays out of the run", async () => {
  vi.stubEnv("HOST_ONLY", "yes");
  const env = ({ bindings }) => ({ ROOT: "/srv/data", API_TOKEN: bindings.token });
  const bindings = { token: 'to"ken-12345' };
  const { results, events } = await run({ s: { ...program(), env } }, [calling("s__environment")], { bindings });
  const seen = JSON.parse(results[0][1]);
  expect(seen).toMatchObject({ ROOT: "/srv/data", API_TOKEN: "[redacted]", PATH: process.env.PATH });
  expect(seen).not.toHaveProperty("HOST_ONLY");
  expect(JSON.stringify(events)).not.toContain("ken-12345");
});

test("a credential inside an argument stays out of the error that echoes it", async () => {
  const echo = "console.error(process.argv.slice(1).join(' '), decodeURIComponent(process.argv[1])); process.exit(1)";
  const args = [
    ["db://user:hidden%401@host/name"],
    ["--header", "Authorization: Bearer hidden-2"],
    ["--header=X-Api-Key:hidden-3"],
    ["-e", "GITHUB_TOKEN=hidden-4"],
    ["-e", "URL=db://user:hidden-5@host"],
    ["https://host/shown?api_key=hidden-6"],
  ];
  const { result } = await run({ s: { command: process.execPath, args: ["-e", echo, "--", ...args.flat()] } });
  expect(result.failure.message).toContain("https://host/shown?api_key=[redacted]");
  expect(result.failure.message).not.toContain("hidden");
});

test("arguments stay text", async () => {
  const args = ["$(echo no)", "a b; c", "*", ""];
  const { results } = await run({ s: program("", "", ...args) }, [calling("s__argv")]);
  expect(JSON.parse(results[0][1])).toEqual(args);
});

test("a crash makes its call unknown, and the next call starts the server again", async () => {
  const { results, emitted } = await run({ s: program() }, [calling("s__crash"), calling("s__pid")]);
  expect(results[0]).toEqual(["unknown", expect.stringMatching(/may have taken effect.*code 3.*out of memory/s)]);
  expect(results[1][0]).toBe("ok");
  expect(emitted(mcpReconnected)).toEqual([{ server: "s" }]);
});

test("a large result arrives whole, and one past the limit is refused", async () => {
  const size = 6_000_000;
  const { events, results } = await run({ s: program() }, [calling(["s__big", { size }]), calling("s__flood")]);
  expect(events.find(({ type }) => type === "tool_result").value === "\u2028é".repeat(size / 2)).toBe(true);
  expect(results[1]).toEqual(["unknown", expect.stringContaining("more than 64 MiB")]);
});

test("progress that comes just before the result is not lost", async () => {
  const { events } = await run({ s: program() }, [calling("s__progress")]);
  expect(events.filter(({ type }) => type === "tool_progress")).toMatchObject([{ data: { progress: 1 } }]);
});
