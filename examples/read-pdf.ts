// Downloads a PDF from a site on loopback, reads it, and answers with a page number. A script stands in for the model:
//   npm run file -- examples/read-pdf.ts
import { once } from "node:events";
import { createServer } from "node:http";
import { buildAgent, type ModelRequest, textOf } from "@harness/core";
import { documents } from "@harness/documents";
import { memoryEnvironment } from "@harness/environment";
import { scriptedModel } from "@harness/testing";
import { web } from "@harness/web";
import { PDFDocument } from "pdf-lib";
import { z } from "zod";

const pdf = await PDFDocument.create();
for (const line of ["Kettle manual", "Descale it monthly.", "The warranty lasts two years.", "Recycle the box."])
  pdf.addPage().drawText(line, { x: 72, y: 720, size: 12 });
const bytes = await pdf.save();
const site = createServer((_, response) => response.setHeader("content-type", "application/pdf").end(bytes));
await once(site.listen(0, "127.0.0.1"), "listening");
const url = `http://127.0.0.1:${Object(site.address()).port}/manual.pdf`;

const lastResult = ({ messages }: ModelRequest) => textOf(messages.at(-1)?.parts ?? []);
const model = scriptedModel([
  { calls: [{ name: "download", input: { url } }] },
  (request) => ({ calls: [{ name: "read_document", input: { file_path: JSON.parse(lastResult(request)).path } }] }),
  (request) => ({ output: { page: Number(/<!-- page (\d+) -->[^<]*warranty/.exec(lastResult(request))?.[1]) } }),
]);

const agent = buildAgent({
  model,
  capabilities: [web({ allowPrivateAddresses: ["127.0.0.1"] }), documents()],
  output: z.object({ page: z.int() }),
});
const result = await agent.run(`On which page of ${url} is the warranty?`, {
  bindings: { environment: memoryEnvironment() },
});
site.close();
console.log(`The warranty is on page ${result.outputOrThrow().page}.`);
