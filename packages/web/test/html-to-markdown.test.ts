import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { htmlToMarkdown } from "@harness/web";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";

const url = "https://example.org/docs/a";
const sentence = "The harbour took in ships, which brought grain, timber and other cargo before the tide turned. ";
const text = `<p>${sentence.repeat(3)}</p>`.repeat(3);
const around = (content) => `<!doctype html><title>Tides | Harbour</title>
  <div class="menu"><a href="/">Home</a></div>${content}
  <div class="sidebar"><p>Subscribe to our letter, which comes every week.</p></div><footer>Copyright</footer>`;
const article = (content) => htmlToMarkdown(around(`<div class="post">${text}${content}${text}</div>`), { url });

test("gives the title and the article, without the clutter", async () => {
  const paragraphs = Array(6).fill(sentence.repeat(3).trim());
  expect(await article("")).toBe(["# Tides | Harbour", ...paragraphs].join("\n\n"));
  expect(await htmlToMarkdown(around(text), { wholePage: true })).toMatch(/Home[^]*Subscribe[^]*Copyright/);
});

test.each([
  [
    "links, made absolute",
    '<p>See <a href="../b">this</a> for all of the rest of it.</p>',
    "[this](https://example.org/b)",
  ],
  [
    "code, with its language and comments",
    '<div class="scroll language-py"><pre><span class="comment"># a</span>\nb</pre></div>',
    "```py\n# a\nb\n```",
  ],
  [
    "a table's columns",
    '<div class="scroll"><table><tr><td rowspan=2>a<td class="author">b<td>c<tr><td aria-hidden=true>d<td><a href="/e">e</a></table></div>',
    "| a | b | c |\n| --- | --- | --- |\n| a | d | [e](https://example.org/e) |",
  ],
  [
    "a heading with an edit link",
    '<div class="h"><h2 id="comments">Comments</h2><span><a href="/edit">edit</a></span></div>',
    "## Comments",
  ],
  [
    "a section whose name sounds like clutter",
    '<section id="related-work"><h2 class="section-header">Related work</h2><p>Some.</p></section>',
    "## Related work\n\nSome.",
  ],
  ["a note", '<aside class="note">Mind the gap.</aside>', "Mind the gap."],
  [
    "a word whose class sounds like clutter",
    '<p>As <span class="author">she</span> said in <span class="extra">May</span>.</p>',
    "As she said in May.",
  ],
  ["a lazy image", '<p><img data-src="/i.png" alt="Map"></p>', "![Map](https://example.org/i.png)"],
])("keeps %s", async (_name, html, markdown) => {
  const result = await article(html);
  expect(result).toContain(markdown);
  expect(result).not.toContain("Subscribe");
});

describe("a page that is no article", () => {
  test.each([
    ["", ""],
    ["Just text", "Just text"],
    ["<title>Tides</title><h1>Tides</h1><p>Short.", "# Tides\n\nShort."],
    [
      '<base href="/v2/"><main><ul><li><a href="a">A</a><li><a href="b">B</a></ul></main><p>Cookies',
      "- [A](https://example.org/v2/a)\n- [B](https://example.org/v2/b)",
    ],
    ['<div id="app"></div><noscript>Turn scripts on.</noscript>', "Turn scripts on."],
  ])("%j", async (html, markdown) => expect(await htmlToMarkdown(html, { url })).toBe(markdown));

  test("a long table keeps its rows, its heading and its introduction", async () => {
    const rows = "<tr><td>Ship<td>1,000".repeat(2000);
    const markdown = await htmlToMarkdown(
      around(`<div><h1>Tides</h1><p>All ships</p><table><tr><th>a<th>b${rows}</table></div>`),
    );
    expect(markdown).toBe(`# Tides\n\nAll ships\n\n| a | b |\n| --- | --- |${"\n| Ship | 1,000 |".repeat(2000)}`);
  });

  test("a thread keeps all of its posts", async () => {
    const posts = [1, 2, 3, 9].map(
      (n) =>
        `<div><div><div><div><h2>Post ${n}</h2>${text.repeat(n === 9 ? 2 : 1)}</div></div></div><a href="/">Reply</a></div>`,
    );
    expect((await htmlToMarkdown(around(`<main>${posts.join("")}</main>`))).match(/## Post/g)).toHaveLength(4);
  });
});

describe("a hostile page", () => {
  const tangle = (times) => `${"<div>a".repeat(250)}${"</div>".repeat(250)}`.repeat(times);

  test("that is deep overflows nothing and keeps its text", async () => {
    expect(await htmlToMarkdown(`${"<div><span>".repeat(100_000)}Deep.`)).toBe("Deep.");
    expect((await htmlToMarkdown(tangle(20))).match(/a/g)).toHaveLength(5000);
  });

  test("that would multiply is refused by name", async () => {
    const html = `<table><tr>${"<th colspan=1000 rowspan=0>a".repeat(100)}${"<tr>".repeat(5000)}`;
    await expect(htmlToMarkdown(html)).rejects.toMatchObject({ code: "html_too_complex" });
  });

  test("leaves timers running, and can be cancelled, at work or in line", async () => {
    const controller = new AbortController();
    const huge = tangle(3000);
    const stopped = Array.from({ length: 6 }, () =>
      htmlToMarkdown(huge, { signal: controller.signal }).catch((reason) => reason),
    );
    const next = htmlToMarkdown("Next");
    setTimeout(() => controller.abort("stop"), 300);
    expect(await Promise.all([...stopped, next])).toEqual([...Array(6).fill("stop"), "Next"]);
  });
});

test("any soup of tags converts, and the whole page keeps every word", async () => {
  const tags =
    `div p a b font br hr h1 h2 ul ol li table tr td th thead caption pre code blockquote main article section
    aside form figure img sup math body`.split(/\s+/);
  const attrs = fc.constantFrom(
    "",
    " href=x",
    ' href="#x"',
    " class=comment",
    " class=content",
    " rowspan=2 colspan=2",
  );
  const piece = fc.oneof(
    fc.tuple(fc.constantFrom(...tags), attrs).map(([tag, attrs]) => `<${tag}${attrs}>`),
    fc.constantFrom(...tags).map((tag) => `</${tag}>`),
    fc.constantFrom("@", `@ ${sentence.repeat(3)}`),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 80, size: "max" }), async (pieces) => {
      const words: string[] = [];
      const html = pieces.join("").replaceAll("@", () => `w${words.push(`w${words.length + 1}w`)}w`);
      const [main, whole] = [await htmlToMarkdown(html), await htmlToMarkdown(html, { wholePage: true })];
      expect(words.filter((word) => !whole.includes(word))).toEqual([]);
      expect(words.length === 0 || main !== "").toBe(true);
    }),
    { seed: 6, numRuns: Number(process.env.HARNESS_CASES ?? 300) },
  );
});

test("many pages at once each get their own result", async () => {
  const pages = Array.from({ length: 20 }, (_, at) => `Page ${at}`);
  expect(await Promise.all(pages.map((html) => htmlToMarkdown(html)))).toEqual(pages);
});

test("its worker does not keep a process alive", async () => {
  const script = 'import { htmlToMarkdown } from "@harness/web"; console.log(await htmlToMarkdown("<b>a</b>"));';
  const args = ["--conditions=@harness/source", "--input-type=module", "-e", script];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: import.meta.dirname, timeout: 15_000 });
  expect(stdout).toBe("**a**\n");
});
