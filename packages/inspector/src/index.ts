export { inspector } from "./inspector.ts";
export { recordRequests } from "./record-requests.ts";
