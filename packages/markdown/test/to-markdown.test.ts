import { HarnessError } from "@harness/core";
import { toMarkdown } from "@harness/markdown";
import * as fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";

const url = "https://example.org/docs/page.html";
const converts = (cases) =>
  test.each(cases)("%s", async (_name, html, markdown) => expect(await toMarkdown(html, { url })).toBe(markdown));
const table = (header, ...rows) =>
  [header, header.map(() => "---"), ...rows]
    .map((row) => `|${row.map((cell) => (cell ? ` ${cell} |` : " |")).join("")}`)
    .join("\n");

describe("text", () => {
  converts([
    ["nothing", "", ""],
    ["a whole page, without its head", "\uFEFF<!doctype html><title>T</title><h1>A</h1>\r\n<p>b\r\n c", "# A\n\nb c"],
    ["an exponent that is a style", '10<span style="vertical-align: super">6</span>', "10<sup>6</sup>"],
    ["spaces go outside marks", "a<b> b </b>c<i></i>", "a **b** c"],
    ["marks that touch are joined", "<i>a</i><em>b</em> <b><strong>c</strong></b>", "*ab* **c**"],
    ["a mark around blocks", "<b><p>a</p><p>b</p></b>", "**a**\n\n**b**"],
    ["line breaks, and two as a gap", "a<br>b<br><br>c<br>", "a  \nb\n\nc"],
    ["powers and indices", "10<sup>2</sup> H<sub>2</sub>O", "10<sup>2</sup> H<sub>2</sub>O"],
    ["a heading stays on one line", "<h2>a<br>b<div>c</div></h2>", "## a b c"],
    ["ordinary text needs no backslash", "snake_case C:\\dir 1 < 2 AT&amp;T", "snake_case C:\\dir 1 < 2 AT&T"],
    ["markup spelled across nodes", "&lt;<span>script</span>&gt;", "\\<script>"],
    ["control characters", "a\u001b[2Jb", "a\\[2Jb"],
    ["quotes", "<blockquote><p>a<p>b<blockquote>c</blockquote></blockquote>d", "> a\n>\n> b\n>\n> > c\n\nd"],
    ["definitions", "<dl><dt>a<dd>b</dl>", "a\n\nb"],
    ["ruby", "<ruby>犬<rp>(</rp><rt>いぬ</rt><rp>)</rp></ruby>", "犬(いぬ)"],
    ["a formula", '<math alttext="\\frac{a_1}{2}"><mi>a</mi></math>', "$\\frac{a_1}{2}$"],
    [
      "XHTML's empty elements",
      '<?xml version="1.0"?><html><head><title/><script src="a"/></head><p><a id="x"/>a<br/>b</p>',
      "a  \nb",
    ],
    [
      "controls",
      "<button>a</button><button>b</button><input type=checkbox checked>c<input type=hidden value=d>",
      "a b [x] c",
    ],
  ]);

  test("reads back as the same text, whatever it spells", async () => {
    const pieces = fc.constantFrom(..."\\*_`[]()<>&#~-+=|!:.1a; ".split(""), "&amp;", "1. ", "<b>", "http://x");
    const text = fc.array(pieces, { minLength: 1, maxLength: 10 }).map((all) => all.join(""));
    const reader = new MarkdownIt({ html: true });
    const { escapeHtml } = reader.utils;
    const frames = [
      "<p>@</p>",
      "<h2>@</h2>",
      "<ul><li>@</li></ul>",
      "<p><code>@</code></p>",
      "<p>a<br>@</p>",
      '<p><a href="http://x/">@</a></p>',
      "<table><thead><tr><th>@</th><th>b</th></tr></thead></table>",
    ];
    await fc.assert(
      fc.asyncProperty(text, fc.constantFrom(...frames), async (given, frame) => {
        const words = given.replace(/ +/g, " ").trim();
        fc.pre(words !== "");
        const html = frame.replace("@", () => escapeHtml(words));
        expect(reader.render(await toMarkdown(html)).replaceAll("\n", "")).toBe(html);
      }),
      { seed: 6, numRuns: 3000 },
    );
  });
});

describe("digits that are not side by side never join", () => {
  const SUP = "10<sup>2</sup>";
  const sheet = (css, name = "x") => `10<span class="a ${name}">2</span><style>${css}</style>`;
  const math = (inner) => `<math>${inner.replace(/\d+|(?<=>)[a-z](?=<)/g, "<mn>$&</mn>").replaceAll(",", " ")}</math>`;
  converts([
    ["a class", sheet("/* } */ p, span.x { vertical-align: super }"), SUP],
    [
      "a class under conditions",
      sheet('@import "a"; @media screen { .price > .x { vertical-align: sub } }'),
      "10<sub>2</sub>",
    ],
    ["two classes", sheet(".a { position: relative } .x { position: relative; top: -0.5em }"), SUP],
    ["a later rule wins", sheet(".x { vertical-align: super } .x { vertical-align: baseline }"), "102"],
    ["a class whose sheet is elsewhere", sheet("", "superscript"), SUP],
    ["an index whose sheet is elsewhere", sheet("", "sub"), "10<sub>2</sub>"],
    ["a shift", '10<font style="vertical-align:33%">2</font>', SUP],
    ["Word's shift", "10<span style='position:relative;top:-4.0pt'>2</span>", SUP],
    ["small type at the top", '10<small style="vertical-align:top;font-size:60%">2</small>', SUP],
    ["a font's own", '10<i style="font-variant-position: super">2</i>', "10*<sup>2</sup>*"],
    ["a nudge is none", '10<span style="position:relative;top:-1px">2</span>', "102"],
    [
      "nor is a badge or a subtitle",
      'A <span class="sup">new</span> b<span class="sub">and its story</span>',
      "A new band its story",
    ],
    [
      "in code",
      "<code>10<sup>2</sup> a<sub>i+1</sub></code><pre>2<sup>32</sup></pre>",
      "`10^2 a_(i+1)`\n\n```\n2^32\n```",
    ],
    ["raised twice", '10<sup><span style="vertical-align:super">2</span></sup>', SUP],
    ["a power of a power", "2<sup>3<sup>4</sup></sup>", "2<sup>3^4</sup>"],
    ["a note that links nowhere", '10<sup><a name="n">2</a></sup>', SUP],
    ["MathML", math("<msup>10,2</msup><mo>+</mo><mfrac>1,2</mfrac>"), "$10^{2}+\\frac{1}{2}$"],
    [
      "roots and limits",
      math("<msqrt>2</msqrt><mroot>8,3</mroot><munderover><mo>∑</mo>1,9</munderover>"),
      "$\\sqrt{2}\\sqrt[3]{8}∑_{1}^{9}$",
    ],
    [
      "a matrix",
      math("<mfenced><mtable><mtr>1,2</mtr><mtr>3,4</mtr></mtable></mfenced>"),
      "$(\\begin{matrix}1 & 2 \\\\ 3 & 4\\end{matrix})$",
    ],
    ["an isotope", math("<mmultiscripts><mi>C</mi><mprescripts/>6,14</mmultiscripts>"), "${}_{6}^{14}C$"],
    [
      "a row of numbers",
      math("<mrow>1,2<mtext>in %</mtext></mrow><annotation>7</annotation>"),
      "$1 2\\text{ in \\% }$",
    ],
    ["MathJax", '<p><script type="math/tex; mode=display">10^2</script>', "$$10^2$$"],
  ]);

  test("a sheet that the caller has is read", async () => {
    const html = '<link rel="stylesheet" href="a.css">10<span class="x">2</span>';
    expect(await toMarkdown(html, { styleSheet: (href) => ({ "a.css": ".x{vertical-align:super}" })[href] })).toBe(SUP);
  });

  test("text that a style strikes out is struck out, unless that depends on what it is in", async () => {
    const css = "<style>.old{text-decoration:line-through} .done .new{text-decoration:line-through}</style>";
    expect(await toMarkdown(`${css}<span class=old>$9</span> <span class=new>$7</span>`)).toBe("~~$9~~ $7");
  });

  test("any style sheet or formula converts, and keeps its digits in order", async () => {
    const soup = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((all) => all.join(""));
    const css = soup(
      ..."{}:;,> ".split(""),
      ".x",
      "/*",
      "*/",
      "@media",
      "vertical-align:",
      "super",
      "-9px",
      "line-through",
    );
    const tags = "msup msub mfrac mrow msqrt mtable mtr mfenced mtext mmultiscripts mspace".split(" ");
    const formula = soup(...tags.flatMap((tag) => [`<${tag}>`, `</${tag}>`]), "<mi>x</mi>", "$", "\\");
    await fc.assert(
      fc.asyncProperty(css, formula, async (rules, inner) => {
        const html = `<style>${rules}</style>3<span class=x style="${rules}">4</span><math>${inner}</math>5`;
        expect((await toMarkdown(html)).replace(/\D/g, "")).toBe("345");
      }),
      { seed: 11, numRuns: 500 },
    );
  });
});

describe("what is not shown", () => {
  converts([
    [
      "hidden elements",
      'a<p hidden>b</p><p style="color:red; DISPLAY: none">c</p><template>d</template><!-- e -->',
      "a",
    ],
    ["scripts and styles", "a<script>b</script><style>c</style>", "a"],
    ["but what shows with scripts off is kept", "<p>a</p><noscript><p>b</p></noscript>", "a\n\nb"],
    [
      "as is a page that hides until it has loaded",
      '<body style="display:none">a<div hidden id="S:0">b</div>',
      "a\n\nb",
    ],
    ["the sign that links to a heading", '<h2>a<a href="#a">¶</a></h2>', "## a"],
  ]);
});

describe("links and images", () => {
  converts([
    [
      "links are absolute",
      '<a href="../b?c=1">a</a> <a href="#d">d</a>',
      `[a](https://example.org/b?c=1) [d](${url}#d)`,
    ],
    ["a base is honoured", '<base href="/v2/"><a href="b">a</a>', "[a](https://example.org/v2/b)"],
    ["a script is no link", '<a href=" java\nscript:go()">a</a>', "a"],
    [
      "a target cannot end early",
      '<a href="/a)b">a</a> <a href="/a_(b)">b</a>',
      "[a](https://example.org/a%29b) [b](https://example.org/a_(b))",
    ],
    ["a link around blocks", '<a href="/x"><h3>a</h3></a>', "### [a](https://example.org/x)"],
    [
      "a link around many blocks is not repeated without end",
      `<a href="/x">${"<p>a".repeat(4)}`,
      `${"[a](https://example.org/x)\n\n".repeat(3)}a`,
    ],
    ["an image", '<img src="i.png" alt="a ] b">', "![a \\] b](https://example.org/docs/i.png)"],
    ["inline data leaves a marker", '<img src="data:image/png;base64,AAAA" alt="Plan"> <img>', "[image: Plan] [image]"],
    ["a lazy image", '<img src="data:," data-src="/i.png">', "![](https://example.org/i.png)"],
    ["a drawing, but no icon", '<svg><title>Sales</title></svg><svg width="16"><path/></svg>', "[image: Sales]"],
    ["a video", '<video><source src="/v.mp4">No support.</video>', "[video](https://example.org/v.mp4)"],
  ]);

  test("stay relative without a URL", async () => expect(await toMarkdown('<a href="b c">a</a>')).toBe("[a](b%20c)"));
});

describe("lists", () => {
  converts([
    ["nested", "<ul><li>a<ol><li>b<li>c</ol><li>d</ul>", "- a\n  1. b\n  2. c\n- d"],
    ["numbered from elsewhere", "<ol start=9><li>a<li>b<li value=20>c</ol>", "9. a\n10. b\n20. c"],
    ["counting down", "<ol reversed><li>a<li>b</ol>", "2. a\n1. b"],
    ["with blocks", "<ul><li><p>a<pre>b\nc</pre></ul>", "- a\n\n  ```\n  b\n  c\n  ```"],
    ["nested beside their item", "<ol><li>a</li><ul><li>b</li></ul><li>c</ol>", "1. a\n   - b\n2. c"],
    ["with empty items", "a<ul><li><li>b</ul>", "a\n\n- b"],
  ]);
});

describe("code", () => {
  test.each([
    '<pre><code class="x language-rust">a</code></pre>',
    '<pre class="brush: rust;">a</pre>',
    '<pre lang="rust">a</pre>',
    '<pre data-language="rust">a</pre>',
    '<div class="highlight highlight-source-rust"><pre>a</pre></div>',
    '<div class="highlight-rust"><div class="highlight"><pre>a</pre></div></div>',
    '<div class="language-rust"><table><tr><td class="linenos"><pre>1</pre><td><pre class="lang-rust">a</pre></table></div>',
  ])("keeps its language in %s", async (html) => expect(await toMarkdown(html)).toBe("```rust\na\n```"));

  converts([
    ["a fence in it", "<pre>```\n  &lt;a&gt;</pre>", "````\n```\n  <a>\n````"],
    ["lines as elements", "<pre><div>a</div><div>b<br>c</div><button>Copy</button></pre>", "```\na\nb\nc\n```"],
    ["in a line", '<code>a`b</code> c <code><a href="/d">d</a></code>', "`` a`b `` c [`d`](https://example.org/d)"],
  ]);
});

describe("tables", () => {
  const ab = "<table><tr><th>a<th>b";
  converts([
    ["a row span", `${ab}<tr><td rowspan=2>1<td>2<tr><td>3</table>`, table(["a", "b"], ["1", "2"], ["1", "3"])],
    ["a column span", `${ab}<th>c<tr><td colspan=2>1<td>2</table>`, table(["a", "b", "c"], ["1", "1", "2"])],
    ["a title row", "<table><tr><td colspan=100>T<tr><td>a<td>b</table>", table(["T", ""], ["a", "b"])],
    [
      "a span ends with its section",
      "<table><thead><tr><th rowspan=9>a<th>b<tbody><tr><td>1<td>2</table>",
      table(["a", "b"], ["1", "2"]),
    ],
    [
      "a span of zero",
      `${ab}<tr><td rowspan=0>1<td colspan=x>2<tr><td>3</table>`,
      table(["a", "b"], ["1", "2"], ["1", "3"]),
    ],
    [
      "ragged rows and empty cells",
      `${ab}<tr><td><td>1<td>2<tr><td>3</table>`,
      table(["a", "b", ""], ["", "1", "2"], ["3", "", ""]),
    ],
    [
      "a caption, and a footer that comes first",
      "<table><caption>C</caption><tfoot><tr><td>1<td>2<thead><tr><th>a<th>b</table>",
      `C\n\n${table(["a", "b"], ["1", "2"])}`,
    ],
    [
      "blocks in a cell",
      `${ab}<tr><td><p>1<p>2|3<td><ul><li>x<li>y</ul><pre>c\nd</pre></table>`,
      table(["a", "b"], ["1<br>2\\|3", "- x<br>- y<br>`c`<br>`d`"]),
    ],
    [
      "a table in a cell",
      `${ab}<tr><td>1<td><table><tr><td>w<td>x<tr><td>y<td>z|</table></table>`,
      table(["a", "b"], ["1", "w; x<br>y; z\\|"]),
    ],
    [
      "a table that arranges the page",
      `<table><tr><td>Menu<td><h1>T</h1>${ab}</table></table>`,
      `Menu\n\n# T\n\n${table(["a", "b"])}`,
    ],
    ["rows alone", "<tr><td>a<td>b", table(["a", "b"])],
    [
      "a long spanning cell is not repeated",
      `${ab}<tr><td rowspan=2>${"x".repeat(201)}<td>1<tr><td>2</table>`,
      table(["a", "b"], ["x".repeat(201), "1"], ["(as above)", "2"]),
    ],
  ]);

  test("100,000 rows", async () => {
    const markdown = await toMarkdown(`${ab}${"<tr><td>1<td><b>2</b>".repeat(100_000)}</table>`);
    expect(markdown.split("\n")).toHaveLength(100_002);
  });
});

describe("hostile HTML", () => {
  test.each(["<div>", "<b>", "<blockquote>x", "<ul><li>x", "<table><tr><td>", "<svg><g>", "<a href=x><h1>"])(
    "%s, 30,000 deep, keeps its text",
    async (open) => {
      const html = `<p>first</p>${open.repeat(30_000)}${open.startsWith("<svg") ? "</svg>".repeat(30_000) : ""}last`;
      const markdown = await toMarkdown(html);
      expect(markdown).toMatch(/^first[^]*last/);
      expect(markdown.length).toBeLessThan(html.length * 4);
    },
  );

  test("a page that never closes its wrappers keeps its lines and links", async () => {
    const markdown = await toMarkdown('<div><font><a href="x">a</a>'.repeat(1000));
    expect(markdown.split(/\s+/)).toEqual(Array(1000).fill("[a](x)"));
  });

  test("what follows a deep part has its structure again", async () => {
    const deep = `${"<div>".repeat(1000)}a<script>b</script><p>c${"</div>".repeat(1000)}`;
    expect(await toMarkdown(`<blockquote>${deep}d</blockquote><h1>e</h1>`)).toBe("> a\n>\n> c\n>\n> d\n\n# e");
  });

  test.each([
    ["spans that multiply", `<table><tr>${"<th colspan=1000 rowspan=0>a".repeat(100)}${"<tr>".repeat(5000)}`],
    [
      "unclosed tags that multiply",
      `<p>${Array.from({ length: 200 }, (_, at) => `<b id=${at}>`).join("")}${"<p>a".repeat(5000)}`,
    ],
    ["3 million tags", "<p>".repeat(3_000_001)],
  ])("%s are refused", async (_name, html) => {
    const error = await toMarkdown(html).catch((error) => error);
    expect([HarnessError.is(error), error.code]).toEqual([true, "html_too_complex"]);
  });
});
