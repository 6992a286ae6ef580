export { type OtelOptions, otel, otelType } from "./otel.ts";
