// Converts pages with htmlToMarkdown and with jsdom + Readability + turndown, each in fresh processes, in turn.
// Build the packages and run `npm install` here first. HARNESS_CORPUS names the folder that holds `pages/`.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PROCESSES = Number(process.env.HARNESS_BENCH_RUNS ?? 5);
const PASSES = 4;
const url = "https://example.org/page.html";

const converters = {
  async harness() {
    const { htmlToMarkdown } = await import("../../packages/web/dist/index.js");
    return (html) => htmlToMarkdown(html, { url });
  },
  async peer() {
    const { JSDOM, VirtualConsole } = await import("jsdom");
    const { Readability } = await import("@mozilla/readability");
    const { default: Turndown } = await import("turndown");
    const turndown = new Turndown();
    return (html) => {
      const { window } = new JSDOM(html, { url, virtualConsole: new VirtualConsole() });
      const markdown = turndown.turndown(new Readability(window.document).parse().content);
      window.close();
      return markdown;
    };
  },
};

const section = (n) => `<section><h2>Part ${n}</h2>
<p>The harbour took in ${n} ships, which brought <b>grain</b>, timber and <a href="/cargo/${n}">other cargo</a>.
${"Each was weighed, taxed and written down before the tide turned. ".repeat(6)}</p>
<ul>${"<li>A note on the <i>weather</i> of that day.</li>".repeat(3)}</ul>
<pre><code class="language-js">const ships = ${n};\nreport(ships);</code></pre>
<table><tr><th>Ship</th><th>Tons</th></tr>${`<tr><td>Number ${n}</td><td>${n * 7}</td></tr>`.repeat(4)}</table></section>`;

const workloads = {
  corpus() {
    const folder = join(process.env.HARNESS_CORPUS, "pages");
    return readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  },
  large() {
    const sections = Array.from({ length: 2000 }, (_, n) => section(n)).join("\n");
    return [`<!doctype html><title>The harbour</title><nav><a href="/">Home</a></nav><article>${sections}</article>`];
  },
};

/** Cold is the import and the first pass. Warm is the last pass. CPU time and memory include worker threads. */
async function measure(converter, workload) {
  const pages = workloads[workload]();
  const passes = [];
  let convert;
  let characters = 0;
  for (let pass = 0; pass < PASSES; pass++) {
    const [start, before] = [performance.now(), process.cpuUsage()];
    convert ??= await converters[converter]();
    characters = 0;
    for (const html of pages) characters += (await convert(html)).length;
    const { user, system } = process.cpuUsage(before);
    passes.push({ wall: performance.now() - start, cpu: (user + system) / 1000 });
  }
  const [cold, warm] = [passes[0], passes.at(-1)];
  return {
    "cold, ms": cold.wall,
    "warm, ms": warm.wall,
    "cold, CPU ms": cold.cpu,
    "warm, CPU ms": warm.cpu,
    "peak memory, MB": process.resourceUsage().maxRSS / 1024,
    "characters written": characters,
  };
}

function compare(workload) {
  const runs = { harness: [], peer: [] };
  for (let round = 0; round < PROCESSES; round++) {
    for (const [converter, results] of Object.entries(runs)) {
      const args = [fileURLToPath(import.meta.url), converter, workload];
      results.push(JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })));
    }
  }
  const pages = workloads[workload]();
  const megabytes = (Buffer.byteLength(pages.join("")) / 1e6).toFixed(1);
  console.log(`\n${workload}: ${pages.length} page(s), ${megabytes} MB, median of ${PROCESSES} processes\n`);
  console.log("| | Harness | jsdom + Readability + turndown | Ratio |\n|---|---|---|---|");
  for (const figure of Object.keys(runs.harness[0])) {
    const median = (results) => results.map((one) => one[figure]).sort((a, b) => a - b)[results.length >> 1];
    const [ours, theirs] = [median(runs.harness), median(runs.peer)];
    console.log(`| ${figure} | ${Math.round(ours)} | ${Math.round(theirs)} | ${(theirs / ours).toFixed(1)} |`);
  }
}

const [converter, workload] = process.argv.slice(2);
if (converter) console.log(JSON.stringify(await measure(converter, workload)));
else {
  if (process.env.HARNESS_CORPUS) compare("corpus");
  else console.log("HARNESS_CORPUS is not set, so only the generated page is measured.");
  compare("large");
}
