import { expect, test } from "vitest";
import { LAPTOP, SMALL_PHONE } from "./support/browser.js";
import { useHall } from "./support/hall.js";
import { axeViolations, overflow } from "./support/inspect.js";

const hall = useHall();

test.each([SMALL_PHONE, LAPTOP])("axe passes every screen at $width px", async (viewport) => {
  const player = await hall.visit({ viewport });
  const check = async (text) => {
    await player.sees(text);
    expect(await axeViolations(player.page), String(text)).toEqual([]);
    expect((await overflow(player.page)).x, String(text)).toBe(0);
  };
  await check("Start");
  await player.start();
  await check("Question 1");
  await player.answer("right");
  await check("Right!");
  await player.next();
  await player.answer("wrong");
  await check("Wrong!");
  await player.next();
  await player.answer("wrong");
  await player.next();
  await player.sign("");
  await check("Type a name");
  await player.sign("Pawn Star");
  await check("Pawn Star");
  await player.newTab();
  await check("open in another tab");
  await player.page.getByRole("link", { name: "Help" }).click();
  await check("How to play");
});

test("the focus follows the game, and the countdown is no live region", async () => {
  const player = await hall.visit();
  const focused = () => player.page.evaluate(() => document.activeElement.textContent);
  const spoken = () =>
    player.page.locator("[role=status], [role=alert], [aria-live]").allTextContents();
  const { subject } = await player.start();
  expect(await focused()).toContain(subject);
  expect((await spoken()).join("")).toBe("");

  await player.answer("wrong");
  expect(await focused()).toContain("Next");
  expect((await spoken()).join("")).toMatch(/^Wrong! The answer is .+ 1 life left$/);
  await player.next();
  expect(await focused()).toContain((await player.question()).subject);
});

test.each([
  ["reduce", false],
  ["no-preference", true],
])("with the motion preference %s, things move: %s", async (reducedMotion, moves) => {
  const player = await hall.visit({
    reducedMotion,
    prepare: (page) =>
      page.addInitScript(() => {
        window.moved = new Set();
        addEventListener("animationstart", (event) => window.moved.add(event.animationName));
        addEventListener("transitionrun", (event) => window.moved.add(event.propertyName));
        Element.prototype.animate = () => window.moved.add("scripted");
      }),
  });
  await player.start();
  await player.finish(1);
  await player.sign("Tumbler");
  await player.sees("Tumbler");
  const moved = await player.page.evaluate(() => [...window.moved]);
  expect(moved).toEqual(moves ? expect.arrayContaining(["confetti-fall"]) : []);
});
