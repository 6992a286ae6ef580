import { parentPort } from "node:worker_threads";
import { type Job, runJob } from "./formats.ts";
import { type RefusalCode, toRefusal } from "./refusal.ts";

/** What a worker answers. */
export type Reply = { markdown: string } | { code: RefusalCode; reason: string };

const reply = (message: Reply) => parentPort?.postMessage(message);

parentPort?.on("message", (job: Job) => {
  runJob(job).then(
    (markdown) => reply({ markdown }),
    (error: unknown) => {
      const { code, message } = toRefusal(error);
      reply({ code, reason: message });
    },
  );
});
