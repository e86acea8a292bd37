import { ADMIN_KEY } from "./server.js";

/** A scoreboard room on `server`, filled from the text of a CSV file. */
export async function openScoreboard(server, csv, setup = {}) {
  const post = async (path, body) => {
    const headers = { authorization: `Bearer ${ADMIN_KEY}` };
    const response = await fetch(`${server.url}api/rooms${path}`, {
      method: "POST",
      headers,
      body,
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  const room = await post("", JSON.stringify({ mode: "scoreboard", ...setup }));
  const load = (text) => post(`/${room.id}/sheet`, text);
  if (csv) await load(csv);
  return { ...room, load };
}

/** Each team on a wall as "rank name total round…", with its medal in front. */
export function wallRows(page) {
  return page
    .locator(".scores-team:not([aria-hidden])")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [row.classList[1], ...[...row.cells].map((cell) => cell.textContent)].join(" ").trim(),
      ),
    );
}
