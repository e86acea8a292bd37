// Fails unless the server at the given address serves its page, the page's files and a question.
import assert from "node:assert/strict";

async function get(path) {
  const response = await fetch(new URL(path, process.argv[2]));
  assert.equal(response.status, 200, path);
  return response;
}

const page = await (await get(".")).text();
const files = page.match(/\.\/assets\/[^"]+/g) ?? [];
assert.ok(
  files.some((file) => file.endsWith(".js")),
  "the page names no script",
);
for (const file of files) assert.ok(await (await get(file)).text(), `${file} is empty`);

const question = await (await get("api/questions/random")).json();
assert.equal(question.answers.length, 4);
console.log(`${question.template} ${question.answers[question.correct_answer]}`);
