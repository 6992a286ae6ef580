import { decodeHtml } from "@harness/markdown";
import { expect, test } from "vitest";

const bytes = (text) => Buffer.from(text, "latin1");

test.each([
  ["UTF-8 by default", Buffer.from("é"), undefined, "é"],
  ["the given label", bytes("\x80\xe9"), "ISO-8859-1", "€é"],
  ["the page's declaration", bytes("<meta charset=shift_jis>\x93\x8c"), undefined, "東"],
  ["a late declaration", bytes(`<!--${" ".repeat(3000)}--><meta charset=gbk>\xb6\xab`), undefined, "东"],
  ["the label before the declaration", Buffer.from("<meta charset=gbk>é"), "utf-8", "é"],
  ["a byte order mark before both", Buffer.from("\uFEFF<meta charset=gbk>é", "utf16le"), "koi8-r", "é"],
])("honours %s", async (_name, given, encoding, last) => {
  expect((await decodeHtml(given, { encoding })).split(">").at(-1)).toBe(last);
});

test.each([undefined, "klingon"])("invalid bytes or an unknown label (%s) fail, unless lenient", async (encoding) => {
  await expect(decodeHtml(bytes("caf\xe9"), { encoding })).rejects.toMatchObject({ code: "invalid_encoding" });
  expect(await decodeHtml(bytes("caf\xe9"), { encoding, lenient: true })).toBe("caf\uFFFD");
});
