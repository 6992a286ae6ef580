// What is measured. A job is named in the prompt, so the server needs no state to know what to send.
export const TOOLS = 20;
export const RESULT = `<result>${"r".repeat(2040)}`;
export const WORD = "word ";
export const ANSWER = "Done.";

export const historyOf = (count, accent) =>
  Array.from({ length: count }, (_, i) => ({
    role: i % 2 ? "assistant" : "user",
    content: `<old>${i} ${accent ? "→ " : ""}${"The quick brown fox. ".repeat(97)}`,
  }));

/** `target` is how many times less CPU than the best peer we aim for. */
export const WORKLOADS = {
  loop: { title: "200 tool steps, 2 KB results", target: 4, steps: 200 },
  stream: { title: "50,000 text deltas, ten a write", target: 4, deltas: 50_000, perWrite: 10 },
  drip: { title: "The same, one a write", target: 1.5, deltas: 50_000, perWrite: 1 },
  arguments: {
    title: "500 KB of arguments, 20 bytes a delta",
    target: 3,
    steps: 1,
    argumentBytes: 500_000,
    perWrite: 10,
  },
  history: { title: "5 steps on 2,000 messages, continued", target: 3, steps: 5, history: 2000 },
  unicode: { title: "The same, not ASCII", target: 3, steps: 5, history: 2000, accent: true },
  parsed: { title: "The same, from `JSON.parse`", target: 2, steps: 5, history: 2000, parsed: true },
  "parsed-unicode": { title: "The same, not ASCII", target: 2, steps: 5, history: 2000, accent: true, parsed: true },
  fanout: { title: "500 runs of 5 steps at once", target: 2.5, memoryTarget: 1.5, steps: 5, runs: 500 },
  cold: { title: "Process start to first finished run", target: 1, steps: 1, cold: true },
};

export const promptFor = ({ steps = 0, deltas = 0, argumentBytes = 1, perWrite = 1000, history = 0 }) =>
  `job:${[steps, deltas, argumentBytes, perWrite, history].join(":")}:`;
