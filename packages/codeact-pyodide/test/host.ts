// A host in a process of its own: it runs one cell, waits for a spare to start, and has nothing more to do.
import childProcess from "node:child_process";
import { syncBuiltinESMExports } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { buildAgent, textOf, tool } from "@harness/core";
import { scriptedModel } from "../../testing/src/index.ts";
import { codeAct } from "../src/index.ts";

const [code, cacheDirectory] = process.argv.slice(2);
const maxWallTime = Number(process.env.WALL_TIME ?? 45_000);
// As on a system where the kernel cannot be asked to end an orphan.
if (process.env.NO_SETPRIV) {
  childProcess.spawnSync = () => ({ status: 1 });
  syncBuiltinESMExports();
}
const ready = tool({
  name: "ready",
  description: "Tells the test that the code is running.",
  input: { type: "object" },
  callableFromCode: true,
  execute: () => void setTimeout(console.log, 100, "ready"),
});
const model = scriptedModel([{ calls: [{ name: "run_code", input: { code } }] }, "Done."]);
const agent = buildAgent({ model, tools: [ready], capabilities: [codeAct({ cacheDirectory, maxWallTime })] });
const { newMessages } = await agent.run("Go.");
console.log(textOf(newMessages.find(({ role }) => role === "tool").parts));
await sleep(50);
