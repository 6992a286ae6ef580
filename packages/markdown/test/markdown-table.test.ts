import { markdownTable } from "@harness/markdown";
import { expect, test } from "vitest";

test("the first row is the header, and short rows are padded", () => {
  expect(markdownTable([["a"], ["1", "**2**"], []])).toBe("| a | |\n| --- | --- |\n| 1 | **2** |\n| | |");
});

test("no cell can leave its column or its row", () => {
  const [header] = markdownTable([["a|b", "c\r\nd\ne", "f\\|g", "C:\\h"]]).split("\n");
  expect(header).toBe("| a\\|b | c<br>d<br>e | f\\\\\\|g | C:\\h |");
});

test("no cells make no table", () => expect([markdownTable([]), markdownTable([[]])]).toEqual(["", ""]));

test("one very wide row does not multiply 200,000 others", () => {
  const rows = Array.from({ length: 200_000 }, () => ["a"]);
  const lines = markdownTable([...rows, Array(10_000).fill("b")]).split("\n");
  expect([lines.length, lines[1]?.split("---").length, lines[2]]).toEqual([200_002, 10_001, "| a |"]);
});
