import { GAMES } from "./work";

export interface Question {
  key: number;
  text: string;
  answers: string[];
  kind: string;
  subject: string;
  right: number;
}

interface Card {
  title: string;
  year: string;
  designer: string;
  designers: string;
}

type Side = "title" | "year" | "designer";

const TEMPLATES: { kind: string; text: string; subject: Side; answer: Side }[] = [
  {
    kind: "designerOfGame",
    text: "Who designed or co-designed {}?",
    subject: "title",
    answer: "designer",
  },
  {
    kind: "gameByDesigner",
    text: "Which game did {} design or co-design?",
    subject: "designer",
    answer: "title",
  },
  { kind: "yearOfGame", text: "When was {} released?", subject: "title", answer: "year" },
  { kind: "gameOfYear", text: "Which game came out in {}?", subject: "year", answer: "title" },
];

/** Wrong answers come from this many places either side in the order of release. */
const ERA = 150;

const titles = GAMES.map((game) => game.name);
const CARDS: Card[] = GAMES.filter(
  ({ name, designers }) => designers && titles.indexOf(name) === titles.lastIndexOf(name),
)
  .sort((a, b) => a.yearPublished - b.yearPublished)
  .map(({ name, yearPublished, designers }) => ({
    title: name,
    year: String(yearPublished),
    designer: designers.split(", ")[0] ?? designers,
    designers,
  }));

const below = (limit: number): number => Math.floor(Math.random() * limit);

const clash = (a: Card, b: Card): boolean =>
  a.year === b.year || a.designers.includes(b.designer) || b.designers.includes(a.designer);

/** A question with one right answer, whose key is not among `recent`. */
export function deal(recent: readonly number[]): Question {
  for (;;) {
    const key = below(CARDS.length * TEMPLATES.length);
    const place = key % CARDS.length;
    const card = CARDS[place];
    const template = TEMPLATES[Math.floor(key / CARDS.length)];
    if (!card || !template || recent.includes(key)) continue;

    const hand = [card];
    while (hand.length < 4) {
      const other = CARDS[place - ERA + below(2 * ERA)];
      if (other && !hand.some((held) => clash(held, other))) hand.push(other);
    }
    const answers = hand.slice(1).map((held) => held[template.answer]);
    const right = below(4);
    answers.splice(right, 0, card[template.answer]);
    const subject = card[template.subject];
    const text = template.text.replace("{}", () => subject);
    return { key, text, answers, kind: template.kind, subject, right };
  }
}
