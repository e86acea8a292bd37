import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const PHONE = { width: 390, height: 780 };
export const SMALL_PHONE = { width: 320, height: 568 };
export const LAPTOP = { width: 1280, height: 720 };
export const PROJECTOR = { width: 1920, height: 1080 };

/** Leads to loopback, but unlike 127.0.0.1 is no secure context: plain HTTP as at a venue. */
export const VENUE_HOST = "quizhall.test";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-proxy-server",
  `--host-resolver-rules=MAP ${VENUE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
];

export function launchBrowser() {
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("No chromium on the PATH: install it, or set CHROMIUM.");
  return chromium.launch({ executablePath, args: FLAGS });
}

/** Lists what no page may do: throw, log an error, break the CSP or ask anything of another host. */
export async function watchForFaults(context, url) {
  const faults = [];
  const checkHost = (request) => {
    const { host, protocol } = new URL(request.url());
    if (protocol !== "data:" && host !== new URL(url).host) faults.push(`foreign ${request.url()}`);
  };
  context.on("request", checkHost);
  context.on("page", (page) => page.on("websocket", checkHost));
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("console", (message) => {
    // Chromium itself logs each attempt to reach a server that a test has taken away.
    const unreachable = /^WebSocket connection to .* failed/.test(message.text());
    if (message.type() === "error" && !unreachable) faults.push(message.text());
  });
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", (event) =>
      console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`),
    );
  });
  return faults;
}
