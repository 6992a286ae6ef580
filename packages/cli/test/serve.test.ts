import { existsSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { expect, test } from "vitest";
import { eventually, user, write } from "./helpers.ts";

async function serving(script) {
  const me = await user(script);
  const server = me.start(["serve", "--max-requests", "9"]);
  await eventually(() => expect(server.seen.stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#token=[\w-]{43}\n$/));
  const url = new URL(server.seen.stdout);
  const authorization = `Bearer ${url.hash.slice("#token=".length)}`;
  const api = async (path, body) => {
    const headers = { authorization, "content-type": "application/json" };
    return (
      await fetch(new URL(`api/${path}`, url), { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) })
    ).json();
  };
  return { me, server, url, authorization, api };
}

test("it serves the agent with its approvals, shows everything, and shares its threads with the other commands", async () => {
  const { me, server, api } = await serving([write("a.txt", "one\n"), "Done.", "Again."]);
  await api("threads/t1/messages", { content: "go" });
  await eventually(async () =>
    expect(await api("threads/t1")).toMatchObject({ status: "suspended", budget: { requests: 9 } }),
  );
  const [question] = (await api("threads/t1")).pending;
  expect([question.detail.diff, me.read("a.txt")]).toEqual(["+one", undefined]);
  await api("threads/t1/answers", { answers: { [question.id]: { approved: true } } });
  await eventually(async () =>
    expect(await api("threads/t1")).toMatchObject({ status: "completed", usage: { requests: 2 } }),
  );
  server.child.kill("SIGINT");
  expect([(await server.done).code, me.read("a.txt")]).toEqual([0, "one\n"]);
  const [id, ...columns] = (await me.harness(["threads"])).stdout.trim().split(/ +/);
  expect([id, columns.at(-1)]).toEqual(["t1", "go"]);
  expect(await me.harness(["resume", id, "more"])).toMatchObject({ code: 0, stdout: "Again.\n" });
});

test("it serves the inspector's page without a token, and records each request for it", async () => {
  const { url, api, authorization } = await serving(["Hello."]);
  expect(await (await fetch(url)).text()).toContain("<title>Harness inspector</title>");
  await api("threads/t1/messages", { content: "go" });
  const events = await fetch(new URL("api/threads/t1/events?follow=false", url), { headers: { authorization } });
  expect(await events.text()).toMatch(/"id":"inspector".*You are an assistant/);
});

test("it needs the token, and its own Host and Origin", async () => {
  const { me, url, authorization } = await serving([]);
  const status = (path, headers) =>
    new Promise((resolve) =>
      request(new URL(path, url), { headers }, (response) => resolve(response.resume().statusCode)).end(),
    );
  const cases = [
    ["/api/threads", { authorization }, 200],
    ["/api/threads", { authorization, origin: url.origin }, 200],
    ["/api/threads", { authorization, host: `localhost:${url.port}` }, 200],
    ["/api/threads", {}, 401],
    ["/api/threads", { authorization: `${authorization}x` }, 401],
    ["/api/threads", { authorization, origin: "http://site.example" }, 403],
    ["/api/threads", { authorization, origin: "null" }, 403],
    ["/api/threads", { authorization, host: `site.example:${url.port}` }, 403],
    ["/", { host: `site.example:${url.port}` }, 403],
    ["/", { origin: "http://127.0.0.1:1" }, 403],
  ];
  expect(await Promise.all(cases.map(([path, headers]) => status(path, headers)))).toEqual(cases.map((one) => one[2]));
  expect(await me.harness(["serve", "--port", url.port])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("another --port"),
  });
});

test.runIf(existsSync("/proc/net/tcp"))("it listens on loopback only", async () => {
  const { url } = await serving([]);
  const port = Number(url.port).toString(16).toUpperCase().padStart(4, "0");
  expect(new RegExp(`(\\w+):${port} 0+:0000 0A`).exec(readFileSync("/proc/net/tcp", "utf8"))[1]).toBe("0100007F");
});
