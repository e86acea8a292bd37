export default {
  title: "How to play",
  rules: {
    title: "The rules",
    lines: [
      "Each question has four answers and ten seconds. A right answer is one point.",
      "A wrong answer or running out of time costs one of your two lives.",
      "Questions get harder as you go. A run ends with your second miss, or after 250 questions.",
      "Make the top ten of the day, the week or all time, and you can put your name on it.",
    ],
  },
  keys: {
    title: "Keys",
    answer: "Pick an answer",
    next: "Start, or go on",
    enter: "Enter",
    space: "Space",
  },
  fairness: {
    title: "Fair play",
    lines: [
      "The server keeps the clock and the score. It measures your connection’s round trip and gives that time back, up to 300 ms.",
      "Reload or lose your connection and your run is still there, but the clock keeps going.",
    ],
  },
  about: {
    title: "About",
    lines: [
      "The catalogue of games is model-compiled and checked against BoardGameGeek’s data.",
      "The German, Spanish and French texts are model-translated.",
      "Quizhall is free software, under the MIT or Apache 2.0 licence. It uses Preact (MIT licence).",
      "The lettering is Lilita One, © 2011 Juan Montoreano, under the SIL Open Font License 1.1.",
    ],
  },
};
