import { httpTransport } from "./api/http";
import { start } from "./app/start";

await start(httpTransport, "path");
