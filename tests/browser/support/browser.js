import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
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

/** Besides what Playwright turns off, which includes telemetry and updates. */
const FIREFOX_PREFS = {
  "ui.prefersReducedMotion": 1,
  "network.dns.localDomains": VENUE_HOST,
  "network.captive-portal-service.enabled": false,
  "network.trr.mode": 5,
  "toolkit.telemetry.unified": false,
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.no_proxies_on": VENUE_HOST,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
};

/** The program that `variable` names, or else the first of `names` on the PATH. */
export function findProgram(variable, names) {
  const onPath = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const program = process.env[variable] ?? onPath.find(existsSync);
  if (!program) throw new Error(`No ${names[0]} on the PATH: install it, or set ${variable}.`);
  return program;
}

/** Chromium, unless TEST_BROWSER is "firefox". */
export function launchBrowser() {
  if (process.env.TEST_BROWSER === "firefox") return launchFirefox();
  const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  return chromium.launch({ executablePath, args: FLAGS });
}

/** An ordinary Firefox, by WebDriver BiDi. Its proxy for all but loopback hangs up at once. */
export async function launchFirefox(options) {
  // From 1.65, Playwright sends a command for media features that Firefox ESR does not know.
  const { firefox } = await import("playwright-for-firefox");
  const proxy = createServer((socket) => socket.destroy()).unref();
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const { port } = proxy.address();
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: findProgram("FIREFOX", ["firefox", "firefox-esr"]),
    // A release build otherwise ignores the setting for its remote settings.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    firefoxUserPrefs: {
      ...FIREFOX_PREFS,
      "network.proxy.http_port": port,
      "network.proxy.ssl_port": port,
    },
    ...options,
  });
  return browser.on("disconnected", () => proxy.close());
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
