// Real processes that are killed and frozen. `place()` gives a new path or connection string.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { textOf } from "@harness/core";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";

const SEED = Number(process.env.HARNESS_SEED ?? 1);
const boss = { id: "boss" };

/** `start()` forks a program that calls `serve`, and `effects()` gives the lines that all of them have written. */
export async function processes(place, leaseTime, program) {
  const where = await place();
  const folder = mkdtempSync(join(tmpdir(), "harness-effects-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "effects");
  writeFileSync(file, "");
  function start() {
    const child = fork(program, [where, file, String(leaseTime)], {
      execArgv: ["--conditions=@harness/source", "--no-warnings"],
    });
    const exited = once(child, "exit");
    const waiting = new Map();
    child.on("message", ({ id, value, error }) =>
      error ? waiting.get(id).reject(new Error(error)) : waiting.get(id).resolve(value),
    );
    void exited.then(() => waiting.forEach(({ reject }) => reject(new Error("killed"))));
    const call = (method, ...args) => {
      const reply = Promise.withResolvers();
      child.send({ id: waiting.size, method, args }, (error) => error && reply.reject(new Error("killed")));
      waiting.set(waiting.size, reply);
      return reply.promise;
    };
    const kill = async () => {
      child.kill("SIGKILL");
      await exited;
    };
    onTestFinished(kill);
    return { call, kill, child };
  }
  return { start, effects: () => readFileSync(file, "utf8").split("\n").filter(Boolean) };
}

const approving = ({ id, pending }) => [id, { [pending[0].id]: { approved: true } }, boss];

async function finish({ call }, ref) {
  for (;;) {
    const thread = await call("wait", ref);
    if (thread.pending.length === 0) return thread;
    await call("answer", ...approving(thread));
  }
}

async function transcriptOf({ call }, ref) {
  const messages = [];
  for (let page; !page || page.next; messages.unshift(...page.items.map(({ message }) => message)))
    page = await call("transcript", ref, { cursor: page?.next, limit: 1000 });
  return messages;
}

export function crashSuite(place, { program = new URL("server.ts", import.meta.url), kills = 8 } = {}) {
  const KILLS = Number(process.env.HARNESS_KILLS ?? kills);
  test(`through ${KILLS} kills at random points, no acknowledged message is lost and no call runs twice`, {
    timeout: 30_000 + KILLS * 10_000,
  }, async () => {
    const { start, effects } = await processes(place, 150, program);
    const refs = ["a", "b", "c", "d"].map((id) => ({ id, owner: "u1" }));
    const acknowledged = [];
    let count = 0;
    let unsure;
    async function send(server, message) {
      unsure = message;
      await server.call("send", message.ref, message.text, {
        idempotencyKey: message.text,
        whenBusy: message.whenBusy,
      });
      acknowledged.push(message);
      unsure = undefined;
    }
    async function keepBusy(server) {
      // As a client would, it sends again what was not acknowledged.
      if (unsure) await send(server, unsure);
      for (let turn = 0; ; turn++) {
        const ref = refs[turn % refs.length];
        const thread = await server.call("get", ref);
        if (thread.pending.length > 0) await server.call("answer", ...approving(thread));
        if (thread.queued.length < 2)
          await send(server, { ref, text: `m${++count}`, whenBusy: count % 4 ? "queue" : "steer" });
        await delay(2);
      }
    }

    for (const life of await fc.sample(fc.noBias(fc.integer({ min: 5, max: 400 })), { seed: SEED, numRuns: KILLS })) {
      const server = start();
      for (const ref of refs) await server.call("create", ref);
      await server.call("resumeDue");
      const busy = keepBusy(server).catch((error) => error.message);
      // Counting effects, and not time alone, gives the kills the same reach on a slow machine.
      const wanted = effects().length + (life % 16);
      for (const deadline = Date.now() + 4000; effects().length < wanted && Date.now() < deadline; ) await delay(2);
      await delay(life / 16);
      await server.kill();
      expect(await busy).toBe("killed");
    }

    const server = start();
    if (unsure) await send(server, unsure);
    await server.call("resumeDue");
    const all = [];
    for (const ref of refs) {
      const { status, failure, queued } = await finish(server, ref);
      expect([failure, status, queued]).toEqual([undefined, "completed", []]);
      const messages = await transcriptOf(server, ref);
      const said = messages.filter(({ role }) => role === "user").map(({ parts }) => textOf(parts));
      const sent = acknowledged.filter((message) => message.ref === ref).map(({ text }) => String(text));
      expect(said.map(String).toSorted()).toEqual(sent.toSorted());
      expect(
        (await server.call("state", ref)).messages.filter(({ parts }) => parts[0].type !== "context"),
      ).toHaveLength(messages.length);
      all.push(...messages);
    }
    const done = effects();
    expect(new Set(done).size).toBe(done.length);
    const results = all.filter(({ role }) => role === "tool");
    const claimed = results.flatMap(({ parts }) => /^paid (.*)/.exec(textOf(parts))?.[1] ?? []);
    expect(done).toEqual(expect.arrayContaining(claimed));
    expect(results.filter(({ status }) => status === "error" || status === "denied")).toEqual([]);
    // A child goes on from its own checkpoint, so its delegation always has a result.
    const delegations = all
      .flatMap(({ parts }) => parts)
      .filter(({ name }) => name === "delegate")
      .map(({ id }) => id);
    expect(results.filter(({ callId, status }) => status !== "ok" && delegations.includes(callId))).toEqual([]);
    expect(done.length).toBeGreaterThan(KILLS);
    if (process.env.HARNESS_KILLS)
      console.log({
        messages: acknowledged.length,
        effects: done.length,
        unknown: results.filter(({ status }) => status === "unknown").length,
      });
  });

  test("twenty approvals of one refund, from two processes at once, pay once", async () => {
    const { start, effects } = await processes(place, 5000, program);
    const servers = [start(), start()];
    const [ref] = await Promise.all(servers.map(({ call }) => call("create", { id: "t", owner: "u1" })));
    await servers[0].call("send", ref, "m");
    const args = approving(await servers[1].call("wait", ref));
    const tries = await Promise.allSettled(
      Array.from({ length: 20 }, (_, i) => servers[i % 2].call("answer", ...args)),
    );
    expect(tries.filter(({ reason }) => reason?.message === "question_closed")).toHaveLength(19);
    expect((await servers[0].call("wait", ref)).status).toBe("completed");
    expect(effects().filter((name) => name === "m.refund")).toHaveLength(1);
  });
}
