// One tour of every screen, filled with the longest names and texts allowed, for tests that sweep.
import { LAPTOP, PHONE, VENUE_HOST } from "./browser.js";
import { useQuizHall } from "./quiz.js";
import { arcade } from "./screens/arcade.js";
import { board, buzzer } from "./screens/board.js";
import { home, packs } from "./screens/host.js";
import { join, quiz } from "./screens/quiz.js";
import { scoreboard } from "./screens/scoreboard.js";
import { study } from "./screens/study.js";
import { SMS } from "./texter.js";

const PARTS = { arcade, join, quiz, board, buzzer, scoreboard, home, packs, study };
export const TOUR_PARTS = Object.keys(PARTS);
export const LANGUAGES = ["de", "es", "fr", "en"];

/**
 * Gives a test file a server, a browser and `tour(part, check)`, which brings up each screen of one
 * of `TOUR_PARTS` and awaits `check({ name, kind, page, room })`. `kind` is "phone", "projector" or
 * "console", and `room` is the `Room` on show, if there is one. A check may change the page's size
 * and language, but must leave the game where it stands.
 */
export function useTour() {
  const hall = useQuizHall({ questionSeconds: 300, variables: SMS });
  const open = async (kind, path, device) => {
    const url = `http://${VENUE_HOST}:${hall.server.port}/`;
    const viewport = kind === "phone" ? PHONE : LAPTOP;
    return Object.assign(await hall.visit({ url, path, viewport, ...device }), { kind });
  };
  return (part, check) => {
    /** Hands a device's page to the check, once `selector` is on it. */
    const show = async (name, { page, kind }, selector, room) => {
      await page.locator(selector).first().waitFor();
      await page.evaluate(async () => {
        await document.fonts.ready;
        await Promise.all([...document.images].map((image) => image.decode()));
      });
      const size = page.viewportSize();
      await check({ name: `${part}: ${name}`, kind, page, room });
      await setLanguage(page, "en");
      await page.setViewportSize(size);
    };
    return PARTS[part]({ hall, open, show });
  };
}

/** Changes the language of an open page, whether or not it has a picker. */
export function setLanguage(page, language) {
  return page.evaluate(async (language) => {
    if (document.documentElement.lang === language) return;
    localStorage.setItem("quizhall.v1.language", language);
    dispatchEvent(new Event("languagechange"));
    while (document.documentElement.lang !== language) {
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  }, language);
}
