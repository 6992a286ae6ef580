import { once } from "node:events";
import { createServer } from "node:http";
import { PDFDocument } from "pdf-lib";

const MANUALS = {
  steel: ["Steel kettle", "Descale it monthly.", "The warranty lasts two years.", "Recycle the box."],
  glass: ["Glass kettle", "The warranty lasts five years.", "Let it cool before you rinse it."],
};

/** Serves a page and a PDF manual for each of two kettles, on loopback until the process ends. Gives its origin. */
export async function sampleSite(): Promise<string> {
  const files = new Map<string | undefined, { type: string; body: string | Uint8Array }>();
  for (const [name, pages] of Object.entries(MANUALS)) {
    const pdf = await PDFDocument.create();
    for (const line of pages) pdf.addPage().drawText(line, { x: 72, y: 720, size: 12 });
    files.set(`/${name}.pdf`, { type: "application/pdf", body: await pdf.save() });
    const body = `<title>${pages[0]}</title><main><p>The terms are in <a href="/${name}.pdf">the manual</a>.</main>`;
    files.set(`/${name}`, { type: "text/html", body });
  }
  const server = createServer(({ url }, response) => {
    const file = files.get(url);
    response.writeHead(file ? 200 : 404, { "content-type": file?.type ?? "text/plain" }).end(file?.body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${Object(server.address()).port}`;
}
