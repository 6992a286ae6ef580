export { checkAddresses, type GuardOptions, isPublicAddress, type Resolver } from "./addresses.ts";
export { limitBytes } from "./body.ts";
export { type Deadline, startDeadline } from "./deadline.ts";
export { type SafeFetchOptions, type SafeResponse, safeFetch } from "./safe-fetch.ts";
export { checkUrl } from "./urls.ts";
