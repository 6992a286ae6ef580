// The suite's servers listen on all interfaces, so each scenario gets a network of its own with nothing but loopback.
// That takes Linux, `unshare` (util-linux), `ip` (iproute2), and the right to make a user namespace.
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";

const suite = fileURLToPath(import.meta.resolve("@modelcontextprotocol/conformance/dist/index.js"));
const client = fileURLToPath(import.meta.resolve("./fixtures/conformance-client.mjs"));
const ISOLATED = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];

// Left out: auth/cross-app-access-complete-flow, for which the SDK has no provider.
const auth = [
  "metadata-default",
  "metadata-var1",
  "metadata-var2",
  "metadata-var3",
  "basic-cimd",
  "scope-from-www-authenticate",
  "scope-from-scopes-supported",
  "scope-omitted-when-undefined",
  "scope-step-up",
  "scope-retry-limit",
  "token-endpoint-auth-basic",
  "token-endpoint-auth-post",
  "token-endpoint-auth-none",
  "pre-registration",
  "2025-03-26-oauth-metadata-backcompat",
  "2025-03-26-oauth-endpoint-fallback",
  "resource-mismatch",
  "offline-access-scope",
  "offline-access-not-supported",
  "client-credentials-jwt",
  "client-credentials-basic",
].map((name) => `auth/${name}`);

test.each(["initialize", "tools_call", "elicitation-sep1034-client-defaults", "sse-retry", ...auth])(
  "conformance: %s",
  { timeout: 60_000 },
  async (scenario) => {
    const command = `"${process.execPath}" --conditions=@harness/source "${client}"`;
    const [program, ...args] = [
      ...ISOLATED,
      process.execPath,
      suite,
      "client",
      "--command",
      command,
      "--scenario",
      scenario,
    ];
    const { all, exitCode } = await execa(program, args, {
      all: true,
      reject: false,
      timeout: 50_000,
    });
    expect(all).toMatch(/Passed: [1-9]\d*\/\d+, 0 failed/);
    expect({ all, exitCode }).toMatchObject({ exitCode: 0 });
  },
);
