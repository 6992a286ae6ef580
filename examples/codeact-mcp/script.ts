import type { Script } from "../shared/model.ts";

const code = `short = {}
for name in (await call_proxy_tool(group="stock", tool="warehouse__list_products"))["products"]:
    stock = await call_proxy_tool(group="stock", tool="warehouse__get_stock", arguments={"product": name})
    if stock["units"] < stock["minimum"]:
        short[name] = stock["minimum"] - stock["units"]
short`;

/** Stands in for the model. */
export const script: Script = (_, [found, ran]) => {
  if (!found) return { calls: [{ name: "search_proxy_tools", input: { query: "products stock" } }] };
  if (!ran) return { calls: [{ name: "run_code", input: { code } }] };
  const short = Object.entries<number>(JSON.parse(ran).value).map(([name, units]) => `${name} by ${units}`);
  return { text: `Below the minimum: ${short.join(", ")}.` };
};
