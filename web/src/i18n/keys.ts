// Only the types are imported: the sentences come from the server.
import type page from "../../../internal/i18n/messages/page.en.json";

/** Every key of the catalogue's page areas. */
export type Key = keyof typeof page;
