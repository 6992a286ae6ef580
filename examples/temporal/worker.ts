// Runs threads. Start as many as you like, and stop them at any time.
//   npm run file -- examples/temporal/worker.ts
import { connect } from "./threads.ts";

const threads = await connect({ worker: true });
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void threads.close());
console.log("The worker is ready.");
