import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished } from "vitest";

const SCRIPT = resolve(import.meta.dirname, "../../support/nginx");

/** Real nginx with the manual's configuration, in front of a server. Returns its port. */
export async function startNginx(server) {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");

  const folder = await mkdtemp(join(tmpdir(), "quizhall-nginx-"));
  const nginx = spawn(SCRIPT, [folder, port, `127.0.0.1:${server.port}`]);
  let output = "";
  nginx.stderr.on("data", (chunk) => {
    output += chunk;
  });
  onTestFinished(async () => {
    if (nginx.kill()) await once(nginx, "exit");
    await rm(folder, { recursive: true, force: true });
  });
  const health = () =>
    fetch(`http://127.0.0.1:${port}/quiz/healthz`).then(
      (response) => response.text(),
      () => `no nginx (tests/run installs it): ${output}`,
    );
  await expect.poll(health).toBe("ok");
  return port;
}
