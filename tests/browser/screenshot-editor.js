import { ADMIN_KEY } from "./support/server.js";

/** The editor, on a copy of the starter pack. */
export async function shootEditor(visit, shoot) {
  const host = await visit(`#/host?key=${ADMIN_KEY}`);
  await host.page.getByRole("link", { name: "Pack library" }).click();
  await host.button("Duplicate").first().click();
  await host.sees("(copy)");
  await host.page.getByRole("link", { name: "Edit" }).click();
  await host.button("Whose flag is this?").click();
  await host.page.locator(".pack-picture img").evaluate((image) => image.decode());
  await shoot(host, "pack-editor.png");
}
