import { httpTransport } from "./api/http";
import { start } from "./app/start";
import { isSite } from "./site/program";
import { startSite } from "./site/start";

await (isSite ? startSite() : start(httpTransport, "path"));
