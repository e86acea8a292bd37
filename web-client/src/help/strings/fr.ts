import type en from "./en";

export default {
  title: "Comment jouer",
  rules: {
    title: "Les règles",
    lines: [
      "Chaque question a quatre réponses et dure dix secondes. Une bonne réponse vaut un point.",
      "Une erreur ou un temps écoulé te coûte une de tes deux vies.",
      "Les questions se corsent peu à peu. La partie s’arrête à ta deuxième erreur, ou après 250 questions.",
      "Entre dans les dix meilleurs du jour, de la semaine ou de tous les temps, et tu pourras inscrire ton nom.",
    ],
  },
  keys: {
    title: "Touches",
    answer: "Choisir une réponse",
    next: "Commencer ou continuer",
    enter: "Entrée",
    space: "Espace",
  },
  fairness: {
    title: "Équité",
    lines: [
      "Le serveur tient le chrono et le score. Il mesure le délai de ta connexion et te rend ce temps, jusqu’à 300 ms.",
      "Si tu recharges ou perds la connexion, ta partie est toujours là, mais le chrono continue.",
    ],
  },
  about: {
    title: "À propos",
    lines: [
      "Le catalogue de jeux a été compilé par un modèle de langage et vérifié avec les données de BoardGameGeek.",
      "Les textes allemands, espagnols et français ont été traduits par un modèle de langage.",
      "Quizhall est un logiciel libre, sous licence MIT ou Apache 2.0. Il utilise Preact (licence MIT).",
      "La police est Lilita One, © 2011 Juan Montoreano, sous SIL Open Font License 1.1.",
    ],
  },
} satisfies typeof en;
