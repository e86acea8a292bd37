import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { SMALL_PHONE } from "./support/browser.js";
import { useHall } from "./support/hall.js";
import { axeViolations, overflow } from "./support/inspect.js";
import { Librarian, typed } from "./support/library.js";

const hall = useHall();

const TWO_ROUNDS = {
  rounds: [
    { title: "Early", questions: ["Ant", "Bee", "Cat"].map(typed) },
    { title: "Late", questions: ["Dog"].map(typed) },
  ],
};

test("a new pack is written, with faults at their fields until they are mended", async () => {
  const host = await Librarian.visit(hall, "#/packs");
  const { page } = host;
  await host.press("New pack");
  await host.field("Title of the pack").fill("Ships");
  await host.press("Add an award");
  await host.sees("category of expert award 1 is empty");
  await host.field("Category").fill("Sea");
  await host.field("Name of the award").fill("Admiral");
  expect(await axeViolations(page)).toEqual([]);

  await host.select("New question");
  await host.field("Question").fill("When did the Titanic sink?");
  for (const [at, year] of ["1902", "1912", "1912"].entries()) {
    await host.field(`Choice ${at + 1}`).fill(year);
  }
  await host.press("Remove choice 4");
  await host.sees("Two choices are the same.");
  await host.sees("Tick the right choice.");
  expect(await axeViolations(page)).toEqual([]);
  await page.getByLabel("Choice 3 is right").check();
  await host.press("Remove choice 2");
  await page.getByRole("radio", { name: "Year" }).check();
  expect(await host.field("Right year").inputValue()).toBe("1912");
  await page.getByRole("radio", { name: "Multiple choice" }).check();
  await host.field("Seconds").fill("30");

  await host.press("Add a question");
  await page.keyboard.type("How many metres make a fathom?");
  await page.getByRole("radio", { name: "Number" }).check();
  await host.sees("Give the number.");
  await host.field("Tolerance (±)").fill("0.1");
  await host.field("Right number").pressSequentially("1,83");
  await host.state("Saved");
  expect(await host.stored()).toMatchObject({
    title: "Ships",
    experts: [{ category: "Sea", title: "Admiral" }],
    rounds: [
      {
        questions: [
          { type: "choice", choices: ["1902", "1912"], correct: [1], seconds: 30 },
          { text: "How many metres make a fathom?", answer: 1.83, tolerance: 0.1 },
        ],
      },
    ],
  });
});

test("questions and rounds move by button, key, menu and drag, and come back when deleted", async () => {
  const host = await Librarian.edit(hall, TWO_ROUNDS);
  const { page } = host;
  await host.press("Move down");
  await host.expectStored(["Bee", "Ant", "Cat"], ["Dog"]);
  await host.row("Ant").getByRole("button").focus();
  await page.keyboard.press("Alt+ArrowDown");
  await page.keyboard.press("Alt+ArrowDown");
  await host.expectStored(["Bee", "Cat"], ["Ant", "Dog"]);
  await page.getByLabel("In the round").selectOption("0");
  await host.expectStored(["Bee", "Cat", "Ant"], ["Dog"]);
  await host
    .row("Dog")
    .locator(".outline-grip")
    .dragTo(host.row("Cat"), { targetPosition: { x: 40, y: 4 } });
  await host.expectStored(["Bee", "Dog", "Cat", "Ant"], []);

  await host.press("Duplicate");
  await host.select("Bee");
  await host.press("Delete");
  await host.select("Late");
  await host.press("Move up");
  await host.expectStored([], ["Dog", "Dog", "Cat", "Ant"]);
  await host.select("Early");
  await host.press("Delete the round");
  await host.expectStored([]);
  await host.press("Undo");
  await host.press("Undo");
  await host.expectStored([], ["Bee", "Dog", "Dog", "Cat", "Ant"]);
});

test("a large photo is shrunk, described, and shown in the player's preview", async () => {
  const host = await Librarian.edit(hall, TWO_ROUNDS);
  const photo = await host.page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 3200, height: 1600 });
    canvas.getContext("2d").fillRect(0, 0, 1600, 1600);
    return canvas.toDataURL().split(",")[1];
  });
  const choose = (buffer) =>
    host.page
      .getByLabel("Add a picture")
      .setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await choose(Buffer.from("no picture"));
  await host.sees("not a picture that this browser can read");
  await choose(Buffer.from(photo, "base64"));
  await host.page.getByLabel("Description").fill("Half black");
  await host.state("Saved");
  await host.page.reload();
  await host.press("Preview");
  const picture = host.dialog.getByRole("img", { name: "Half black" });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBe(1600);
  expect(await axeViolations(host.page)).toEqual([]);
  await host.dialog.getByRole("textbox").fill("guess");
  await host.page.keyboard.press("Enter");
  await host.sees("Right answer: Ant answer");
});

test("of thousands of questions only those in view are rendered, and any can be edited", async () => {
  const questions = Array.from({ length: 5000 }, (_, at) => typed(`Riddle ${at + 1}.`));
  const host = await Librarian.edit(hall, { rounds: [{ questions }] });
  await host.row("Riddle 1.").getByRole("button").press("End");
  await host.row("Riddle 4999.").waitFor();
  expect(await host.outline.getByRole("listitem").count()).toBeLessThan(50);
  await host.page.getByRole("searchbox").fill("riddle 2500");
  await host.select("Riddle 2500.");
  await host.field("Question").fill("Riddle 2500, solved");
  await host.page.reload();
  await host.state("Saved");
  expect((await host.stored()).rounds[0].questions[2499].text).toBe("Riddle 2500, solved");
});

test("a phone shows the list or the form", async () => {
  const host = await Librarian.edit(hall, TWO_ROUNDS, { viewport: SMALL_PHONE, hasTouch: true });
  await host.select("Bee");
  await host.page.getByRole("radio", { name: "Multiple choice" }).check();
  expect(await host.outline.isVisible()).toBe(false);
  expect((await overflow(host.page)).x).toBe(0);
  expect(await axeViolations(host.page)).toEqual([]);
  await host.button("All questions").click();
  await host.row("Bee").getByText("Cannot be played yet").waitFor();
});

test("the starter pack is duplicated, exported, read back and deleted", async () => {
  const host = await Librarian.visit(hall, "#/packs");
  const cards = host.page.getByRole("listitem").filter({ hasText: "40 questions" });
  const copy = cards.filter({ hasText: "(copy)" });
  await host.press("Duplicate", cards);
  await host.press("Export", copy);
  const [file] = await Promise.all([
    host.page.waitForEvent("download"),
    host.press("Spreadsheet (xlsx)"),
  ]);
  await host.press("Close");
  expect(await axeViolations(host.page)).toEqual([]);
  await host.press("Delete", copy);
  await host.dialog.getByText("all the scores of its arcade are gone").waitFor();
  await host.press("Delete", host.dialog);
  await copy.waitFor({ state: "detached" });

  const buffer = await readFile(await file.path());
  const upload = { name: file.suggestedFilename(), mimeType: "application/zip", buffer };
  await host.page.getByLabel("Choose a file").setInputFiles(upload);
  await host.sees("40 questions ready");
});

test("a number question's switch for the nearest guess is saved, listed and previewed", async () => {
  const question = { type: "number", text: "How far?", answer: 42.5, tolerance: 2 };
  const host = await Librarian.edit(hall, { rounds: [{ questions: [question] }] });
  const stored = async () => (await host.stored()).rounds[0].questions[0];
  const nearest = host.page.getByRole("switch", { name: "The nearest guess wins" });
  await nearest.click();
  await expect.poll(stored).toEqual({ ...question, nearest: true });
  await host.row("Number · 42.5 ± 2, or else the nearest guess").waitFor();
  await host.press("Preview");
  await host.page.getByLabel("Guess the number").fill("7");
  await host.press("Send");
  await host.sees("Right answer: 42.5 ± 2, or else the nearest guess");
  await host.press("Close");
  await nearest.click();
  await expect.poll(stored).toEqual(question);
});
