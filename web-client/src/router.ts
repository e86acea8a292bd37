import { signal } from "@preact/signals";

/**
 * Routes live in the hash, so the server has one page to serve, under any path.
 * `#/join/jumpy-cat` has the page `join` and the parameter `jumpy-cat`.
 */
function current() {
  const [whole = "", ...query] = location.hash.replace(/^#\/?/, "").split("?");
  const path = whole.replace(/\/$/, "");
  const [page = "", parameter = ""] = path.split("/");
  return { path, page, parameter: decode(parameter), query: new URLSearchParams(query.join("?")) };
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export const route = signal(current());

addEventListener("hashchange", () => {
  route.value = current();
});
