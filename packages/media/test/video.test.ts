import { once } from "node:events";
import { createServer } from "node:http";
import { stateFromMessages, toolResult } from "@harness/core";
import { checkCapability } from "@harness/testing";
import { media, mediaFiltered } from "@harness/media";
import { toolPermissions } from "@harness/tool-permissions";
import { expect, onTestFinished, test } from "vitest";
import { calling, collect, hooks, results, said, scripted, simple, viaJson } from "../../core/test/helpers.ts";
import { overHttp } from "../../provider-kit/test/helpers.ts";
import { attaching, file, filesOf, mp4 } from "./helpers.ts";

const video = { media: ["video"] };
const youTube = { urlInput: { video: ["youtube"] } };
const WATCH = "https://youtu.be/abc";
const noLookup = { resolve: () => expect.unreachable() };
const allowed = { resolve: () => ["127.0.0.1"], allowPrivateAddresses: ["videos.test"] };

async function site() {
  const paths: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    paths.push(url);
    if (url === "/moved") response.writeHead(302, { location: `http://inside.test:${port}/300` }).end();
    else if (url === "/page") response.writeHead(200, { "content-type": "video/mp4" }).end("<html>Log in</html>");
    else if (url === "/gone") response.writeHead(404).end();
    else response.end(mp4(Number(url.slice(1))));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const { port } = Object(server.address());
  return { paths, url: `http://videos.test:${port}` };
}

async function read(url, options, characteristics: object = video, others = [] as never[]) {
  const script = [calling(["read_video_url", { url }]), "ok"];
  const { agent, model } = scripted(script, { capabilities: [media(options), ...others] }, { characteristics });
  const [[status, text]] = results(await agent.run("Watch."));
  return { status, text, files: filesOf(model.requests[1]) };
}

test.each([
  [{}, false],
  [{ media: ["image", "audio"] }, false],
  [video, true],
  [youTube, true],
])("for a model that declares %o, the tool is on offer: %s", async (characteristics, offered) => {
  const { agent, model } = scripted(["ok"], { capabilities: [media()] }, { characteristics });
  await agent.run("Hi.");
  expect(model.requests[0]?.tools.map(({ id }) => id)).toEqual(offered ? ["media.read_video_url"] : []);
});

test("a direct URL is downloaded, and reaches the provider as video", async () => {
  const { url } = await site();
  const bodies: string[] = [];
  const script = [calling(["read_video_url", { url: `${url}/300` }]), "ok"];
  const fetch = (to, init) => (bodies.push(Buffer.from(init.body).toString()), globalThis.fetch(to, init));
  const { agent } = await overHttp(
    "chat",
    script,
    { capabilities: [media(allowed)] },
    { characteristics: video, fetch },
  );
  await agent.run("Watch.");
  expect(bodies[1]).toContain(`"video_url":{"url":"data:video/mp4;base64,${mp4().toString("base64")}"}`);
});

test("a video may take 10 MiB encoded, and no more", async () => {
  const { url } = await site();
  expect((await read(`${url}/${7.5 * 2 ** 20}`, allowed)).files[0].data).toHaveLength(10 * 2 ** 20);
  expect(await read(`${url}/${7.5 * 2 ** 20 + 1}`, allowed)).toMatchObject({
    status: "error",
    text: expect.stringMatching(/larger/),
    files: [],
  });
});

test("private addresses, other schemes and denied calls reach no server", async () => {
  const { url, paths } = await site();
  const refused = [
    await read(`${url}/300`, { resolve: allowed.resolve }),
    await read(url.replace("videos.test", "127.0.0.1"), noLookup),
    await read("file:///video.mp4", noLookup),
    await read(`${url}/300`, allowed, video, [toolPermissions({ rules: { "media.read_video_url": "deny" } }) as never]),
  ];
  expect([refused.map(({ status }) => status), paths]).toEqual([["error", "error", "error", "denied"], []]);
  expect([(await read(`${url}/moved`, allowed)).status, paths]).toEqual(["error", ["/moved"]]);
});

test("a page or an error is not attached, and the model is told why", async () => {
  const { url } = await site();
  expect((await read(`${url}/page`, allowed)).text).toContain("holds no video");
  expect((await read(`${url}/gone`, allowed)).text).toContain("404");
});

test("YouTube goes only as a declared native URL, and is never downloaded", async () => {
  expect((await read(WATCH, noLookup, { ...video, ...youTube })).files).toMatchObject([{ url: WATCH }]);
  for (const url of [WATCH, "https://M.YouTube.com./watch?v=abc"])
    expect((await read(url, noLookup)).text).toContain("cannot watch YouTube");
  expect((await read("https://youtube.com.videos.test/a", noLookup, youTube)).text).toContain("only YouTube");
  expect((await read("https://me:pw@youtu.be/abc", noLookup, youTube)).status).toBe("error");

  const { state } = await scripted(["ok"]).agent.run([{ type: "file", mediaType: "video/mp4", url: WATCH }]);
  const { agent, model } = scripted(["ok"], { capabilities: [media()] }, { characteristics: video });
  await agent.run("More.", { state });
  expect(said(Object(model.requests[0]))[0]).toContain("cannot watch YouTube");
});

const clip = (name, size = 300) => file("video/mp4", mp4(size, name.charCodeAt(0)), name);
const names = (holder) =>
  filesOf(holder)
    .map(({ name }) => name)
    .join("");

test("the budget keeps the newest videos in the request and all in the history, and announces each rewrite once", async () => {
  const tools = [attaching([clip("b")], [clip("c")], [clip("x", 900)]), simple("t")];
  const script = [calling("attach"), calling("attach"), calling("attach"), calling("t"), "ok", "ok"];
  const { agent, model } = scripted(
    script,
    { tools, capabilities: [media({ maxVideoBytes: 800 })] },
    { characteristics: video },
  );
  const events = await collect(agent.stream([clip("a")]));
  const later = await collect(agent.stream("More.", { state: viaJson(events.at(-1).result.state) }));

  expect(model.requests.map(names)).toEqual(["a", "ab", "bc", "bc", "bc", "bc"]);
  expect(names(later.at(-1).result)).toBe("abcx");
  expect(
    [...events, ...later]
      .filter(mediaFiltered.is)
      .map(({ data }) => [data.files.map(({ name }) => name), data.rewrote]),
  ).toEqual([
    [["a"], true],
    [["x"], false],
  ]);
  expect(model.requests[5]?.messages.slice(0, 9)).toEqual(model.requests[4]?.messages);
});

test("steering that arrives while hooks run is held to the budget too", async () => {
  const late = hooks((run) => ({ model: (_, next) => (run.steer([clip("b")], { id: "s" }), next()) }));
  const { agent, model } = scripted(
    ["ok"],
    { capabilities: [late, media({ maxVideoBytes: 400 })] },
    { characteristics: video },
  );
  await agent.run([clip("a")]);
  expect(model.requests.map(names)).toEqual(["b"]);
});

test("videos in messages of one time are told apart", async () => {
  const state = stateFromMessages(["a", "b"].map((name) => ({ role: "user", content: [clip(name)] })));
  const definition = { tools: [simple("t")], capabilities: [media({ maxVideoBytes: 400 })] };
  const { agent } = scripted([calling("t"), "ok"], definition, { characteristics: video });
  const events = await collect(agent.stream("Go.", { state }));
  expect(events.filter(mediaFiltered.is)).toMatchObject([{ data: { files: [{ name: "a" }], rewrote: false } }]);
});

test("it keeps the contract of a capability", async () => {
  const attach = simple("attach", ({ name }) =>
    toolResult("Attached.", { media: [clip(name), file("audio/wav", name)] }),
  );
  const passed = await checkCapability(() => media({ maxVideoBytes: 400, understanding: () => "A bell." }), {
    definition: { tools: [attach], modelCharacteristics: { media: ["video"] } },
    calls: ["a", "b"].map((name) => ({ name: "attach", input: { name } })),
    rewrites: (event) => mediaFiltered.is(event) && event.data.rewrote,
  });
  expect(passed).toContain("leaves the prompt prefix stable");
});
