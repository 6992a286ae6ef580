import { hostSuite } from "../../threads/test/host-suite.ts";
import { useServices } from "./services.ts";

hostSuite(useServices().place);
