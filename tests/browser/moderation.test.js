import { expect, onTestFinished, test } from "vitest";
import { HostConsole } from "./support/console.js";
import { packOf, sums } from "./support/pack.js";
import { startProxy } from "./support/proxy.js";
import { useQuizHall } from "./support/quiz.js";

const hall = useQuizHall();
const pack = packOf(...sums(2));

test("a team is renamed and adjusted, and its members see it", async () => {
  const room = await hall.room({ pack, teams: "severalPhones" });
  await room.addBot("Bo", "Rude Owls");
  const phone = await hall.phone(room, "Ada");
  const host = await HostConsole.open(hall, room);
  await host.tab("Players");
  await host.unfold("Teams");
  const team = host.page.locator(".host-teams li button");
  await team.click();
  await host.dialog.getByLabel("Name").fill("Owls");
  await host.press("Rename");
  await expect.poll(() => phone.page.locator(".name-tag small").textContent()).toBe("Owls");

  await team.filter({ hasNotText: "Rude" }).click();
  await host.unfold("Adjust the score");
  await host.press("Add");
  await expect.poll(() => team.textContent()).toBe("Owls 100");
  await host.tab("Questions");
  await host.unfold("Corrections (1)");
  await host.sees("+100 for Owls");
});

test("a phone is back once its ban is undone, and a removal does not undo a renaming", async () => {
  const room = await hall.room({ pack });
  const phone = await hall.phone(room, "Rude");
  const host = await HostConsole.open(hall, room);
  await host.tab("Players");
  await host.seat("Rude");
  await host.press("Ban");
  await phone.sees("The host banned you");
  expect(await phone.button("Join again").count()).toBe(0);
  await host.press("Undo");
  await phone.sees("You’re in!");

  await room.control("rename", { seat: 0, name: "Polite" });
  await room.control("remove", { seats: [0] });
  await phone.button("Join again").click();
  await expect.poll(() => phone.page.locator(".name-tag bdi").textContent()).toBe("Polite");
});

test("a projector that was away follows a new code, until the host closes the screens", async () => {
  const proxy = await startProxy(hall.server.port);
  onTestFinished(() => proxy.close());
  const room = await hall.room({ pack });
  const screen = await hall.screen(room, { url: `http://127.0.0.1:${proxy.port}/` });
  const old = room.code;
  proxy.stall();
  await room.control("changeCode");
  proxy.recover();
  await expect.poll(() => screen.page.url()).toContain(room.code);

  await screen.page.goto("about:blank");
  await room.control("changeCode");
  await screen.page.goBack();
  await expect.poll(() => screen.page.url()).toContain(room.code);
  await (await hall.visit({ path: `#/screen/${old}` })).sees("No room has that code");

  const host = await HostConsole.open(hall, room);
  await host.tab("Room");
  await host.confirm("Close all screens");
  await screen.sees("The host closed this screen");
});

test("a pass on a phone that is playing asks before it takes the other seat", async () => {
  const room = await hall.room({ pack });
  await room.addBot("Bo");
  const phone = await hall.phone(room, "Ada");
  const { pass } = await room.control("moveSeat", { seat: 0 });
  for (const [choice, name] of [
    ["Keep my seat", "Ada"],
    ["Take over", "Bo"],
  ]) {
    await phone.page.goto("about:blank");
    await phone.page.goto(`${hall.server.url}#/join/${room.code}?pass=${pass}`);
    await phone.sees("This phone is already playing");
    await phone.button(choice).click();
    expect(await phone.page.locator(".name-tag bdi").textContent()).toBe(name);
  }
});
