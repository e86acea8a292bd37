import "../host/parts/parts.css";
import "./packs.css";
import { route } from "../router";
import { BUILT_IN } from "./api";
import { EditorPage } from "./editor/EditorPage";
import { LibraryPage } from "./library/LibraryPage";
import { UploadPage } from "./upload/UploadPage";

/** `#/packs` is the library, `#/packs?file=` previews a dropped file, `#/packs/{id}` edits a pack. */
export function PacksPage() {
  const { parameter, query } = route.value;
  const upload = query.get("file");
  if (parameter && !BUILT_IN.includes(parameter)) return <EditorPage id={parameter} />;
  return upload ? <UploadPage key={upload} upload={upload} /> : <LibraryPage />;
}
