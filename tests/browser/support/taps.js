/** Device options for each way of tapping. The page's clock can be stopped between two taps. */
export const POINTERS = {
  mouse: { prepare: (page) => page.clock.install() },
  touch: { prepare: (page) => page.clock.install(), hasTouch: true },
};

/**
 * Taps a control's place twice, 250 ms apart by the page's clock however slow the machine is.
 * `between` waits for what the first tap does, so that the second meets the changed page.
 */
export async function doubleTap(control, between) {
  const page = control.page();
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const byTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const tap = (drift) => {
    const point = [x + width / 2 + drift, y + height / 2 + drift];
    return byTouch ? page.touchscreen.tap(...point) : page.mouse.click(...point);
  };
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  await tap(0);
  await page.clock.runFor(125);
  await between?.();
  await page.clock.runFor(125);
  await tap(4);
  await page.clock.resume();
}

/** Counts the clicks that reach a page's controls from now on. */
export async function countClicks(page) {
  await page.evaluate(() => {
    window.clicks = 0;
    const count = ({ target }) => {
      if (target.closest("a, button, summary, input")) window.clicks += 1;
    };
    addEventListener("click", count, true);
  });
  return () => page.evaluate(() => window.clicks);
}
