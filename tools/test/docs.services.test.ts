import { expect, test } from "vitest";
import { useServices } from "../../packages/temporal/test/services.ts";
import { docsProject } from "./samples.ts";

const { place } = useServices();
const samples = docsProject().samples.filter(({ services }) => services);

test.each(samples)("$name runs, and prints what its comments say", { timeout: 60_000 }, async (sample) => {
  const { url, address } = place();
  expect(await sample.run({ DATABASE_URL: url, TEMPORAL_ADDRESS: address })).toEqual({ missing: [], rejections: [] });
});
