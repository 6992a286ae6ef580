export { type ProxyGroup, toolProxy } from "./tool-proxy.ts";
