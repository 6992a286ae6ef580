import { writeFileSync } from "node:fs";
import { specJsonSchema } from "./src/index.ts";

writeFileSync(new URL("schema.json", import.meta.url), JSON.stringify(specJsonSchema(), null, 2));
