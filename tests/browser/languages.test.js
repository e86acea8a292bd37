import { expect, test } from "vitest";
import { LAPTOP, SMALL_PHONE } from "./support/browser.js";
import { HostConsole } from "./support/console.js";
import { overflow } from "./support/inspect.js";
import { useQuizHall } from "./support/quiz.js";
import { ADMIN_KEY } from "./support/server.js";

const hall = useQuizHall();

/** Words that are at home in none of the other three languages. */
const ENGLISH =
  /(?<!\p{L})(the|of|and|is|was|you|your|to|for|with|this|who|which|when|true|false|play|players?|answers?|answered|right|wrong|round|room|game|next|join|host|help|left|rank|awards|results)(?!\p{L})/iu;
/** Names of games, designers and rooms are not translated. */
const NAMES = "bdi, .tile-text, .host-code, .ticket-code, noscript";

/** Every text and label on the page that looks English. */
async function leftovers({ page }, names) {
  const texts = await page.evaluate((skipped) => {
    const found = [document.title];
    for (const element of document.body.querySelectorAll("*")) {
      for (const name of ["aria-label", "title", "placeholder"])
        found.push(element.getAttribute(name) ?? "");
      if (element.closest(skipped)) continue;
      for (const node of element.childNodes) if (node instanceof Text) found.push(node.data);
    }
    return found;
  }, NAMES);
  return texts.filter((text) =>
    ENGLISH.test(names.reduce((rest, name) => rest.replaceAll(name, ""), text)),
  );
}

test.each(["de-AT", "es-MX", "fr-CA"])(
  "a browser set to %s is shown no English",
  { timeout: 180_000 },
  async (locale) => {
    const room = await hall.room({ questions: 2, types: ["trueFalse", "year"], boobyPrizes: true });
    const check = async (visitor, selector) => {
      await visitor.page.locator(selector).first().waitFor();
      expect(await leftovers(visitor, [room.code, "/join"]), selector).toEqual([]);
      expect((await overflow(visitor.page)).x, selector).toBe(0);
    };

    const site = await hall.visit({ locale, viewport: SMALL_PHONE });
    await check(site, ".deck .button");
    expect(await site.page.locator("html").getAttribute("lang")).toBe(locale.slice(0, 2));
    await site.page.locator(".deck .button").click();
    await check(site, ".tiles");
    for (const [path, selector] of [
      ["leaderboard", ".ranked"],
      ["help", ".help-cards"],
      ["join", "form"],
    ]) {
      await site.page.goto(`${hall.server.url}#/${path}`);
      await check(site, selector);
    }
    await site.page.goto(`${hall.server.url}#/host?key=${ADMIN_KEY}`);
    await site.page.locator("summary").click();
    await check(site, ".host-toggle");

    const phone = await hall.phone(room, "Ada", { locale });
    const screen = await hall.screen(room, { locale });
    const host = await HostConsole.open(hall, room, { locale, viewport: LAPTOP });
    const bo = await room.addBot("Bo");
    const checkAll = async (onPhone, onScreen, onConsole) => {
      await check(phone, onPhone);
      await check(screen, onScreen);
      await check(host, onConsole);
    };
    await checkAll(".name-tag", ".ticket", ".host-seats");
    await room.goTo("question");
    await bo.answer({ choice: 0 });
    await checkAll(".tiles", ".countdown", ".host-choices");
    await room.goTo("reveal");
    await checkAll(".unlit", ".bars", ".host-bars");
    await host.seat("Bo");
    await check(host, "dialog");
    await host.page.keyboard.press("Escape");
    for (const [tab, selector] of [
      [1, ".host-number"],
      [2, ".host-invite"],
    ]) {
      await host.page.locator(".host-tabs button").nth(tab).click();
      await check(host, selector);
    }
    await room.control("adjust", { seat: bo.view.you.seat, points: 5 });
    await room.control("end");
    await checkAll(".award.shown", ".award.shown", ".host-scores");
  },
);

test("the check for English does find it in English", async () => {
  const visitor = await hall.visit({ locale: "ja" });
  await visitor.sees("Start");
  expect(await leftovers(visitor, [])).toContain("How well do you know your board games?");
});

test("a language picked by hand holds on every page and after a reload, and no other is fetched", async () => {
  const visitor = await hall.visit({ locale: "de", path: "#/help" });
  await visitor.page.getByLabel("Sprache").selectOption("Français");
  await visitor.sees("Comment jouer");
  const tables = [];
  visitor.page.on("request", (request) =>
    tables.push(...(request.url().match(/(?<=assets\/)(en|de|es|fr)(?=-)/g) ?? [])),
  );
  await visitor.page.reload();
  await visitor.sees("Comment jouer");
  expect(tables).toEqual(["fr", "fr"]);
  expect(await visitor.page.locator("html").getAttribute("lang")).toBe("fr");
});
