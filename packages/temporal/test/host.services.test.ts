import { hostSuite } from "../../threads/test/host-suite.ts";
import { startServices } from "./services.ts";

hostSuite((await startServices()).place);
