import { signal } from "@preact/signals";

/** Routes live in the hash, so the server has one page to serve, under any path. */
function current() {
  const [path = "", ...query] = location.hash.replace(/^#\/?/, "").split("?");
  return { path: path.replace(/\/$/, ""), query: new URLSearchParams(query.join("?")) };
}

export const route = signal(current());

addEventListener("hashchange", () => {
  route.value = current();
});
