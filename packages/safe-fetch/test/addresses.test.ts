// These functions judge strings. None of them connects.
import { checkAddresses, checkUrl, isPublicAddress } from "@harness/safe-fetch";
import * as fc from "fast-check";
import { expect, test } from "vitest";

test.each(
  `0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.1 127.255.0.1 169.254.1.1 172.16.0.1 172.31.255.255 192.0.0.1 192.0.2.1
  192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::7f00:1 ::ffff:127.0.0.1 ::ffff:a00:1 64:ff9b::a00:1
  64:ff9b:1::1 2001::1 2001:db8::1 2002:7f00:1:: fc00::1 fd12::1 fe80::1 fe80::1%eth0 fec0::1 ff02::1 example.org 1.1`.split(
    /\s+/,
  ),
)("%s is not public", (address) => expect(isPublicAddress(address)).toBe(false));

test.each(["8.8.8.8", "172.32.0.1", "2606:4700::1111", "::ffff:8.8.8.8", "64:ff9b::808:808"])(
  "%s is public",
  (address) => expect(isPublicAddress(address)).toBe(true),
);

test.each([
  ["file:///etc/hosts", "only http and https"],
  ["data:text/plain,a", "only http and https"],
  ["example.org/a", "not a whole URL"],
  ["https://name:secret@example.org/", "user name or a password"],
  ["https://secret@example.org/", "user name or a password"],
  ...["2130706433", "0x7f.1", "0177.0.0.1", "127.1.", "①②⑦.0.0.1", "[::1]", "[::ffff:10.0.0.1]", "0"].map((host) => [
    `http://${host}/`,
    "private, local or reserved",
  ]),
])("%s is refused", (url, why) => {
  expect(() => checkUrl(url)).toThrow(why);
  expect(() => checkUrl(url)).not.toThrow("secret");
});

test("an address of a private range is refused however a URL spells it", async () => {
  const ranges = [[10], [127], [0], [169, 254], [192, 168], [172, 16], [172, 31], [100, 64], [100, 127], [224]];
  const octets = fc
    .tuple(fc.constantFrom(...ranges), fc.array(fc.nat(255), { minLength: 3, maxLength: 3 }))
    .map(([start, rest]) => [...start, ...rest].slice(0, 4));
  const property = fc.property(octets, (parts) => {
    const [dotted, whole] = [parts.join("."), parts.reduce((sum, part) => sum * 256 + part)];
    const hex = whole.toString(16).padStart(8, "0").replace(/..../, "$&:");
    const hosts = [
      dotted,
      `${dotted}.`,
      whole,
      `0x${whole.toString(16)}`,
      parts.map((part) => `0${part.toString(8)}`).join("."),
    ];
    hosts.push(`${parts[0]}.${whole % 2 ** 24}`, dotted.replaceAll(".", "。"), dotted.replaceAll(".", "%2e"));
    hosts.push(`[::ffff:${dotted}]`, `[::${dotted}]`, `[::ffff:0:${hex}]`, `[64:ff9b::${hex}]`, `[2002:${hex}::1]`);
    for (const host of hosts) expect(() => checkUrl(`http://${host}/`)).toThrow("private, local or reserved");
  });
  await fc.assert(property, { seed: 11, numRuns: 200 });
});

test("any text is an http URL without credentials, or is refused by name", async () => {
  const pieces = fc.constantFrom(
    "http://",
    "HTTPS:",
    "file:",
    "a.test",
    "8.8.8.8",
    "[",
    "]",
    "::",
    "%",
    "\t",
    ..."@:/\\.#1".split(""),
  );
  const property = fc.property(fc.array(pieces, { maxLength: 8 }), fc.ipV6(), (text, address) => {
    expect(isPublicAddress(address)).toBe(isPublicAddress(new URL(`http://[${address}]`).hostname.slice(1, -1)));
    const outcome = (() => {
      try {
        return checkUrl(text.join("")).href;
      } catch (error) {
        return error.code;
      }
    })();
    expect(outcome).toMatch(/^(url_refused$|https?:\/\/[^@/]+\/)/);
  });
  await fc.assert(property, { seed: 11, numRuns: 2000 });
});

test("one private answer refuses a name, and a list allows exactly its hosts", async () => {
  const resolve = () => ["8.8.8.8", "10.0.0.1"];
  const check = (host, allowPrivateAddresses?) =>
    checkAddresses(new URL(`http://${host}`), { resolve, allowPrivateAddresses });
  await expect(check("a.test")).rejects.toMatchObject({ code: "url_refused" });
  await expect(check("b.a.test", ["a.test"])).rejects.toMatchObject({ code: "url_refused" });
  expect(await check("a.test.", ["A.test"])).toEqual(resolve());
});

test.each([() => [], () => Promise.reject(new Error("no"))])("a name with no address is not found", async (resolve) => {
  await expect(checkAddresses(new URL("http://a.test"), { resolve })).rejects.toMatchObject({ code: "host_not_found" });
});
