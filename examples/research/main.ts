// A lead gives each source to a child, which reads pages and PDFs, and cites the page. The sources are on loopback:
//   npm run file -- examples/research/main.ts
// With a key, it also takes a question for the public web:
//   npm run file -- examples/research/main.ts "What does RFC 9110 say about status 308?"
import { buildAgent } from "@harness/core";
import { documents } from "@harness/documents";
import { memoryEnvironment } from "@harness/environment";
import { subagents } from "@harness/subagents";
import { web } from "@harness/web";
import { z } from "zod";
import { chooseModel } from "../shared/model.ts";
import { print, printCall } from "../shared/terminal.ts";
import { leadScript, readerScript } from "./script.ts";
import { sampleSite } from "./site.ts";

const site = process.argv[2] ? undefined : await sampleSite();
const question = process.argv[2] ?? `How long is each kettle's warranty? See ${site}/steel and ${site}/glass`;

// The web tools refuse private addresses. This lets them reach the sample site, and then nothing else.
const reach = site ? { allowPrivateAddresses: true, policy: ({ url }: { url: URL }) => url.origin === site } : {};

const finding = z.object({ quote: z.string(), source: z.url(), page: z.int().nullable() });

const reader = buildAgent({
  model: chooseModel(readerScript),
  systemPrompt: "Find the sentence that answers. Download a PDF to read it, and give the page that you quote.",
  capabilities: [web(), documents()],
  output: finding,
});

const lead = buildAgent({
  model: chooseModel(leadScript),
  systemPrompt: "Split the question, delegate the parts at once, and report only what the readers found.",
  capabilities: [
    subagents({
      children: {
        reader: {
          description: "Answers one question from the web, with a quote.",
          agent: reader,
          bindings: (base) => ({ ...base, web: reach }),
        },
      },
      treeLimits: { requests: 40 },
    }),
  ],
  output: z.object({ findings: z.array(finding) }),
});

// Children borrow the environment, so their downloads stay in memory.
for await (const event of lead.stream(question, { bindings: { environment: memoryEnvironment() } })) {
  printCall(event);
  if (event.type !== "result") continue;
  for (const { quote, source, page } of event.result.outputOrThrow().findings)
    print(`${quote} (${source}${page ? `, page ${page}` : ""})`);
}
