import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isSecretName } from "../src/approvals/secrets.ts";
import { call, idOf, user } from "./helpers.ts";

const SECRET = "hunter2-4f9a";
const files = { ".env": `TOKEN=${SECRET}\n`, "tls/site.key": `TOKEN ${SECRET}\n`, ".env.example": "TOKEN=yours\n" };
const together = (...turns) => ({ calls: turns.flatMap(({ calls }) => calls) });

/** All that the provider was sent, and all that is on the disk in the user's home. */
function traces({ provider, home }) {
  const stored = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const texts = stored.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "latin1"));
  return JSON.stringify(provider.requests.map(({ conversation }) => conversation)) + texts.join();
}

test("secrets are known by the names that people give them, and code is not taken for one", () => {
  const secret = `.env app/.env.local .ENV prod.env .env.production.local .envrc id_ed25519 a/server.pem .npmrc
    config/secrets.yml client_secret_12.json credentials.json gcp-service-account.json .mcp.json prod.tfvars
    /home/a/.aws/config /home/a/.ssh/work .zsh_history config/master.key .docker/config.json`;
  const plain = `.env.example .env.local.sample secrets.example.yml id_rsa.pub env.ts src/secrets.ts environment.json
    secretary.txt keys.json monkey docs/credentials.md .env/lib/site.py package.json`;
  expect(secret.split(/\s+/).filter((name) => !isSecretName(name))).toEqual([]);
  expect(plain.split(/\s+/).filter(isSecretName)).toEqual([]);
});

test("no way of reading puts a secret in a request or a saved thread unasked", async () => {
  const unasked = together(call("grep", { pattern: "TOKEN" }), call("view", { file_path: ".env.example" }));
  const asked = together(
    call("view", { file_path: ".env" }),
    call("view", { file_path: "notes.txt" }),
    call("grep", { pattern: "TOKEN", path: "tls/site.key" }),
    call("edit", { file_path: ".env", old_string: "TOKEN", new_string: "KEY" }),
  );
  const me = await user([unasked, asked], files);
  for (const link of ["notes.txt", "AGENTS.md"]) symlinkSync(".env", join(me.cwd, link));
  const { code, stderr } = await me.harness(["run", "go"]);
  expect(me.results()).toEqual([expect.stringContaining("TOKEN=yours"), expect.stringContaining("TOKEN=yours")]);
  const questions = [...stderr.matchAll(/It may hold secrets\.\n│ (.*)/g)].map(([, name]) => name);
  expect([code, questions]).toEqual([3, [".env", ".env", "tls/site.key", ".env"]]);
  expect(traces(me)).not.toContain(SECRET);
});

test("always lets that one file be read, and a change to it is still asked about", async () => {
  const edit = call("edit", { file_path: ".env", old_string: "TOKEN", new_string: "KEY" });
  const me = await user(
    [call("view", { file_path: ".env" }), edit, call("view", { file_path: "tls/site.key" })],
    files,
  );
  const id = idOf(await me.harness(["run", "go"]));
  expect((await me.harness(["approve", id, "--always"])).stderr).toContain("Change this file?");
  expect(me.results()[0]).toContain(SECRET);
  expect((await me.harness(["approve", id])).stderr).toContain("│ tls/site.key");
  expect(me.read(".env")).toBe(`KEY=${SECRET}\n`);
});

test("a new .env is written, and a folder that holds a key is copied, on one approval each", async () => {
  const copy = call("copy", { source: "tls", destination: "old" });
  const me = await user([call("write", { file_path: "new/.env", content: "A=1\n" }), copy, "Done."], files);
  const id = idOf(await me.harness(["run", "go"]));
  await me.harness(["approve", id]);
  expect((await me.harness(["approve", id])).code).toBe(0);
  expect([me.read("new/.env"), me.read("old/site.key")]).toEqual(["A=1\n", files["tls/site.key"]]);
});
