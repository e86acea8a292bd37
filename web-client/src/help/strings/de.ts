import type en from "./en";

export default {
  title: "So geht’s",
  rules: {
    title: "Die Regeln",
    lines: [
      "Jede Frage hat vier Antworten und zehn Sekunden. Eine richtige Antwort bringt einen Punkt.",
      "Eine falsche Antwort oder abgelaufene Zeit kostet eins deiner zwei Leben.",
      "Die Fragen werden immer schwerer. Nach dem zweiten Fehler oder nach 250 Fragen ist Schluss.",
      "Schaffst du es unter die besten zehn des Tages, der Woche oder aller Zeiten, darfst du deinen Namen eintragen.",
    ],
  },
  keys: {
    title: "Tasten",
    answer: "Antwort wählen",
    next: "Starten oder weiter",
    enter: "Eingabe",
    space: "Leertaste",
  },
  fairness: {
    title: "Fair gespielt",
    lines: [
      "Zeit und Punkte zählt der Server. Er misst die Laufzeit deiner Verbindung und schreibt sie dir gut, bis zu 300 ms.",
      "Lädst du neu oder verlierst die Verbindung, ist dein Spiel noch da, aber die Uhr läuft weiter.",
    ],
  },
  about: {
    title: "Über Quizhall",
    lines: [
      "Der Spielekatalog wurde von einem Sprachmodell zusammengestellt und mit den Daten von BoardGameGeek abgeglichen.",
      "Die deutschen, spanischen und französischen Texte hat ein Sprachmodell übersetzt.",
      "Quizhall ist freie Software unter der MIT- oder der Apache-2.0-Lizenz. Es nutzt Preact (MIT-Lizenz).",
      "Die Schrift ist Lilita One, © 2011 Juan Montoreano, unter der SIL Open Font License 1.1.",
    ],
  },
} satisfies typeof en;
