import { openScoreboard } from "./support/scores.js";

const SHEET = `Team,Music,Film,Science,Pictures,Sport,Bonus,Finale
Les Quizérables,7,8,6,9,5,2,
Quizzly Bears,9,8.5,8,10,7,1,
Agatha Quiztie,8,9,7,8,6,,
Trivia Newton John,10,6,5,9,6,2,
Smarty Pints,6,7,9,7.5,8,2,
Let's Get Quizzical,5,6,7,8,9,,
Tequila Mockingbird,7,7,4,6,6.5,1,
The Know-It-Ales,4,5,8,7,5,,
Universally Challenged,6,4,3,8,7,-1,
Periodic Table Dancers,3,5,10,4,3,1,
Late to the Party,,,6,7,8,,
`;

/** The wall and the grid of a night with one round to go. */
export async function shootScoreboard(server, visit, shoot) {
  const room = await openScoreboard(server, SHEET, { title: "Friday at the Red Lion" });
  const wall = await visit(`#/scores/${room.code}`);
  await wall.sees("Late to the Party");
  await wall.page.evaluate(() => document.fonts.ready);
  await shoot(wall, "scoreboard-wall.png");
  const host = await visit(`#/host/${room.id}?token=${room.hostToken}`);
  await host.page.getByLabel("Les Quizérables, round Finale").focus();
  await shoot(host, "scoreboard-console.png");
}
