// Only the types are imported: the sentences come from the server.
import type page from "../../../internal/i18n/messages/common/page.en.json";
import type classes from "../../../internal/i18n/messages/club/page-class.en.json";
import type club from "../../../internal/i18n/messages/club/page-club.en.json";
import type people from "../../../internal/i18n/messages/club/page-people.en.json";
import type clock from "../../../internal/i18n/messages/play/page-clock.en.json";
import type course from "../../../internal/i18n/messages/learn/page-course.en.json";
import type analysis from "../../../internal/i18n/messages/study/page-analysis.en.json";
import type collection from "../../../internal/i18n/messages/study/page-collection.en.json";
import type puzzles from "../../../internal/i18n/messages/learn/page-puzzles.en.json";
import type worksheet from "../../../internal/i18n/messages/learn/page-worksheet.en.json";
import type editor from "../../../internal/i18n/messages/study/page-editor.en.json";
import type host from "../../../internal/i18n/messages/front/page-host.en.json";
import type site from "../../../internal/i18n/messages/front/page-site.en.json";
import type viewer from "../../../internal/i18n/messages/study/page-viewer.en.json";

/** Every key of the catalogue's page areas. */
export type Key =
  | keyof typeof page
  | keyof typeof host
  | keyof typeof site
  | keyof typeof classes
  | keyof typeof club
  | keyof typeof people
  | keyof typeof viewer
  | keyof typeof collection
  | keyof typeof analysis
  | keyof typeof clock
  | keyof typeof course
  | keyof typeof puzzles
  | keyof typeof worksheet
  | keyof typeof editor;
