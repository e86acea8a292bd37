import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** Serves on loopback until the test ends, and gives its origin. */
async function serve(handle) {
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, "http://stand-in");
    const body = new URLSearchParams(await text(request));
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.end(handle(url, body, response) ?? "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A stand-in for Prolific, written from its documentation. */
export class Prolific {
  /** By participant id: `{ status, code, cents }`. */
  submissions = {};

  static async start(rewardCents) {
    const prolific = Object.assign(new Prolific(), { rewardCents });
    prolific.origin = await serve((url, _, response) => prolific.handle(url, response));
    return prolific;
  }

  /** One participant is on the site at a time, and stands for the one who is signed in. */
  handle({ pathname, searchParams }, response) {
    if (pathname === "/start") {
      const id = searchParams.get("as");
      this.submissions[id] = { status: "active", cents: 0 };
      const values = { PROLIFIC_PID: id, STUDY_ID: "5".repeat(24), SESSION_ID: `5${id.slice(1)}` };
      response.statusCode = 302;
      response.setHeader(
        "location",
        this.studyUrl.replace(/\{\{%(\w+)%\}\}/g, (_, name) => values[name]),
      );
    } else if (pathname === "/submissions/complete") {
      Object.assign(this.submissions[this.signedIn], {
        status: "submitted",
        code: searchParams.get("cc"),
      });
      return "<h1>Submitted</h1>";
    }
  }

  /** The reward is paid for an approved submission, and never for a returned one. */
  approve(ids) {
    for (const id of ids.trim().split("\n")) {
      const submission = this.submissions[id];
      if (submission?.status !== "submitted") throw new Error(`${id} cannot be approved`);
      submission.status = "approved";
      submission.cents += this.rewardCents;
    }
  }

  /** One bad line refuses them all, and a line that is sent again is paid again. */
  payBonuses(csv) {
    const lines = csv
      .trim()
      .split("\n")
      .map((line) => /^([0-9a-f]{24}),(\d+)\.(\d\d)$/.exec(line));
    if (!lines.every((line) => line && this.submissions[line[1]]))
      throw new Error(`refused: ${csv}`);
    for (const [, id, whole, cents] of lines) this.submissions[id].cents += Number(whole + cents);
  }
}

/** A stand-in for MTurk's external question, written from its documentation. */
export async function startMturk() {
  const mturk = { submitted: [] };
  mturk.origin = await serve(({ pathname, searchParams }, body) => {
    if (pathname === "/mturk/externalSubmit") {
      mturk.submitted.push(Object.fromEntries(body));
      return "<h1>Submitted</h1>";
    }
    const workerId = searchParams.get("as");
    const task = workerId
      ? { assignmentId: "3ASSIGNMENT", hitId: "3HIT", workerId, turkSubmitTo: mturk.origin }
      : { assignmentId: "ASSIGNMENT_ID_NOT_AVAILABLE", hitId: "3HIT" };
    return `<iframe width="600" height="500" src="${mturk.externalUrl}&${new URLSearchParams(task)}"></iframe>`;
  });
  return mturk;
}
