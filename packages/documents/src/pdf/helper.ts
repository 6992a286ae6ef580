// A second thread for a long PDF. It ends with the worker that started it.
import { parentPort, workerData } from "node:worker_threads";
import { startEngine } from "./engine.ts";
import { takePages } from "./page.ts";

/** The file, and the count of pages taken, which both threads share. */
export interface Task {
  readonly bytes: Uint8Array;
  readonly next: Int32Array;
}

const { bytes, next } = workerData as Task;
const engine = await startEngine();
const document = engine.api.FPDF_LoadMemDocument(engine.copy(bytes), bytes.length, 0);
parentPort?.postMessage(takePages(engine, document, next));
