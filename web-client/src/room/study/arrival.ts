import { route } from "../../router";

const MTURK_PREVIEW = "ASSIGNMENT_ID_NOT_AVAILABLE";

/** What the platform put in the address, before or after the hash. None of it is trusted. */
export function arrival() {
  const inHash = [...route.value.query].map((entry) => entry.join("="));
  // A platform may append its parameters with a second question mark.
  const all = [location.search, ...inHash].join("&").replaceAll("?", "&");
  const entries = [...new URLSearchParams(all)];
  const read = (...names: string[]) => {
    const isFilled = (value: string) => value.trim() !== "" && !value.includes("{");
    const found = entries.find(
      ([name, value]) => names.includes(name.toLowerCase()) && isFilled(value),
    );
    return found?.[1].trim() ?? "";
  };
  const assignment = read("aid", "assignmentid", "session_id");
  return {
    id: read("mid", "workerid", "prolific_pid"),
    assignment,
    group: read("group"),
    isPreview: assignment === MTURK_PREVIEW,
  };
}
