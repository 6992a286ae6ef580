import type { UsageRecord } from "@harness/core";
import { useState } from "preact/hooks";
import { cacheShare, count, money, percent } from "./format.ts";
import type { RequestRow, Row } from "./rows.ts";

const MIN_BARS = 12;
const MAX_BARS = 80;

type Step = RequestRow & { usage: UsageRecord };

interface Measure {
  readonly title: string;
  /** The parts of a bar, from the bottom, by their class. */
  readonly parts: Readonly<Record<string, (usage: UsageRecord) => number>>;
  readonly format: (value: number) => string;
  readonly top?: number;
}

const MEASURES: readonly Measure[] = [
  {
    title: "Tokens",
    parts: {
      cached: (usage) => usage.cachedInputTokens,
      uncached: (usage) => usage.inputTokens - usage.cachedInputTokens,
      output: (usage) => usage.outputTokens,
    },
    format: count,
  },
  { title: "Cache share", parts: { cached: cacheShare }, format: percent, top: 1 },
  { title: "Cost", parts: { cost: (usage) => usage.cost ?? NaN }, format: money },
];

interface ChartProps {
  readonly steps: readonly Step[];
  readonly selected: Row | undefined;
  readonly onSelect: (row: Row, open: boolean) => void;
}

function Chart({ title, parts, format, top, steps, selected, onSelect }: Measure & ChartProps) {
  const [pointed, setPointed] = useState<Step>();
  const series = Object.entries(parts);
  const total = ({ usage }: Step) => series.reduce((sum, [, part]) => sum + part(usage), 0);
  // Where steps share a bar it shows the worst of them, so that a spike or a missed cache is never averaged away.
  const isWorse = (one: Step, other: Step) => (top ? total(one) < total(other) : total(one) > (total(other) || 0));
  const size = Math.ceil(steps.length / MAX_BARS);
  const bars = Array.from({ length: Math.ceil(steps.length / size) }, (_, index) => {
    const group = steps.slice(index * size, (index + 1) * size);
    return { group, step: group.reduce((worst, one) => (isWorse(one, worst) ? one : worst)) };
  });
  const peak = Math.max(0, ...bars.map(({ step }) => total(step) || 0));
  const read = pointed ?? steps.find((step) => step === selected) ?? steps.at(-1);
  const say = (step: Step) => (Number.isNaN(total(step)) ? "unknown" : format(total(step)));

  return (
    <figure>
      <figcaption>
        <b>{title}</b>
        <span>{read && `#${read.number}: ${say(read)}`}</span>
      </figcaption>
      <svg
        role="img"
        aria-label={`${title} per request. The timeline has each figure.`}
        viewBox={`0 0 ${Math.max(bars.length, MIN_BARS)} 1`}
        preserveAspectRatio="none"
        onPointerLeave={() => setPointed(undefined)}
      >
        {bars.map(({ group, step }, x) => {
          let y = 1;
          return (
            <g onPointerEnter={() => setPointed(step)} onClick={() => onSelect(step, true)}>
              <rect class={group.some((one) => one === selected) ? "slot chosen" : "slot"} x={x} width={1} height={1} />
              {series.map(([name, part]) => {
                const height = Math.max(0, part(step.usage) / (top ?? peak) || 0);
                return <rect class={name} x={x + 0.14} width={0.72} y={(y -= height)} height={height} />;
              })}
            </g>
          );
        })}
      </svg>
      <p class="legend">
        {series.length > 1
          ? series.map(([name]) => <span class={name}>{name}</span>)
          : !top && peak > 0 && `at most ${format(peak)}`}
      </p>
    </figure>
  );
}

/** Tokens, cache share and cost, with a bar for each request. */
export function Charts({ requests, ...rest }: Omit<ChartProps, "steps"> & { requests: readonly RequestRow[] }) {
  const steps = requests.filter((row): row is Step => row.usage !== undefined);
  if (steps.length === 0) return null;
  return (
    <section class="charts" aria-label="Usage per request">
      {MEASURES.map((measure) => (
        <Chart key={measure.title} {...measure} {...rest} steps={steps} />
      ))}
    </section>
  );
}
