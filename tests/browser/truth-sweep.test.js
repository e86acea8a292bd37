import { test } from "vitest";
import { TOUR_PARTS, useTour } from "./support/screens.js";
import { checkModeration, checkTruth } from "./support/truth.js";

const tour = useTour();

// One tour serves both checks, as bringing the screens up is most of the time.
test.each(TOUR_PARTS)(
  "every screen tells the truth and follows a host's renaming: %s",
  { timeout: 300_000 },
  (part) =>
    tour(part, async (screen) => {
      await checkTruth(screen);
      await checkModeration(screen);
    }),
);
