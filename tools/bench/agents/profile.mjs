// Where the main thread's time goes in one sample, as shares of self time.
import { Session } from "node:inspector/promises";

const GROUPS = [
  [/garbage collector/, "garbage collection"],
  [/node:|^\S+ $/, "Node: HTTP, streams and system calls"],
  [/eventsource-parser/, "eventsource-parser"],
  [/node_modules\/zod/, "zod"],
  [/packages\/(openai|anthropic)\//, "the adapter, with JSON.parse of events"],
  [/packages\/provider-kit\//, "provider-kit, with JSON.stringify of messages"],
  [/packages\/core\//, "core"],
  [/./, "other"],
];

/** Starts a profile. What it returns stops it, and gives the percentage of each group, or with `by: "function"` of each function. */
export async function profile(by) {
  const session = new Session();
  session.connect();
  await session.post("Profiler.enable");
  await session.post("Profiler.setSamplingInterval", { interval: 200 });
  await session.post("Profiler.start");
  return async () => {
    const { nodes } = (await session.post("Profiler.stop")).profile;
    const hits = new Map();
    for (const { callFrame, hitCount } of nodes) {
      const where = `${callFrame.functionName || "anonymous"} ${callFrame.url}`;
      if (/^\(idle\)|node:inspector/.test(where)) continue;
      const key =
        by === "function"
          ? `${where.replace(/file:.*\/(?=[^/]+\/[^/]+\/[^/]+$)/, "")}:${callFrame.lineNumber + 1}`
          : GROUPS.find(([pattern]) => pattern.test(where))[1];
      hits.set(key, (hits.get(key) ?? 0) + hitCount);
    }
    const total = [...hits.values()].reduce((sum, count) => sum + count);
    return [...hits].map(([key, count]) => [key, (100 * count) / total]).sort((a, b) => b[1] - a[1]);
  };
}
