import { expect, test } from "vitest";
import { chooseLanguage, explain, strings } from "../src/i18n";
import { en } from "../src/i18n/en";
import { formats } from "../src/i18n/format";

test("numbers and plurals follow the language", () => {
  const forms = { one: "# one", other: "# other" };
  expect(formats("en").plural(0, forms)).toBe("0 other");
  expect(formats("fr").plural(0, forms)).toBe("0 one");
  expect(formats("de").plural(12_345, forms)).toBe("12.345 other");
});

test.each([
  [["nl", "de-AT", "en"], "de"],
  [["en-GB", "de"], "en"],
  [["fr"], "en"],
  [[], "en"],
])("a browser that wants %j gets %s", async (wanted, language) => {
  await chooseLanguage(wanted, {
    de: async () => ({ ...en, language: "de" }),
    fr: () => Promise.reject(new Error("offline")),
  });
  expect(strings().language).toBe(language);
});

test("a refusal from a later release is still explained", () => {
  expect(explain("tooSunny")).toBe(en.refusals.unknown);
});
