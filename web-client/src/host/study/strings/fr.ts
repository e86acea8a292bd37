import { formats } from "../../../i18n/format";
import type en from "./en";

const { number, plural } = formats("fr");

export default {
  pause: "Suspendre tous les jeux",
  resume: "Reprendre",
  ended: "Cette étude est terminée. Ses fichiers sont sous « Données ».",
  nobodyYet:
    "Les liens pour les participants sont sous « Étude ». Chacun apparaît ici après son consentement.",

  form: {
    heading: "Une nouvelle étude",
    example: "Salaires, première vague",
    about:
      "Des paires jouent l’employeur et le travailleur pour de l’argent réel. Un fichier fixe les gains, les délais, les forfaits et les textes ; sans lui, les valeurs par défaut s’appliquent.",
    file: (name) => `Fichier de l’étude : ${name}`,
    choose: "Choisir un fichier d’étude",
    download: "Télécharger le fichier par défaut",
    useDefault: "Utiliser les valeurs par défaut",
  },

  waiting: {
    title: "En attente",
    size: "Taille de la session",
    first: "Employeurs d’abord",
    second: "Travailleurs d’abord",
    dryRun: {
      label: "Essai à blanc",
      hint: "Des bots prennent les places. Ils ne sont jamais payés.",
    },
    people: "Places pour des personnes",
    start: (session) => `Lancer la session ${session}`,
    tooFew: (most) =>
      `Trop peu de monde attend : de quoi remplir ${plural(most, { one: "# place", other: "# places" })}.`,
  },

  session: {
    title: (session) => `Session ${session}`,
    phases: { preparing: "Préparation", playing: "En cours", over: "Terminée" },
    places: { preparing: "Apprennent", ready: "Prêts", playing: "En jeu", finished: "Ont fini" },
    bots: (count) => plural(count, { one: "# bot", other: "# bots" }),
    round: (round, rounds, done, pairs) =>
      `Manche ${round} sur ${rounds} · paires ayant fini : ${done} sur ${pairs}`,
    surplus: (count) => `Sans partenaire, payés comme surnuméraires : ${count}`,
    start: "Lancer le jeu",
    startWithout: (paired, surplus) => ({
      action: "Lancer sans les retardataires",
      question: "Lancer le jeu maintenant ?",
      warning: `Appariés : ${paired}. Envoyés à la dernière page et payés comme surnuméraires : ${surplus}.`,
    }),
    end: (session) => ({
      action: "Terminer la session",
      question: `Terminer la session ${session} ?`,
      warning: "Chacun passe à la dernière page et est payé d’après les manches déjà jouées.",
    }),
  },

  people: {
    search: "Chercher un identifiant ou un pseudonyme",
    none: "Personne n’a encore consenti.",
    quiz: (right) => `Test ${right}/6`,
    places: {
      waiting: "En attente",
      admitted: "Admis",
      instructions: "Instructions",
      quiz: "Test",
      tutorial: "Entraînement",
      ready: "PRÊT",
      game: "En jeu",
    },
    move: "Passer à un autre navigateur",
    remove: (who) => ({
      action: "Exclure",
      question: `Exclure ${who} de l’étude ?`,
      warning:
        "Cette personne aura une ligne dans le fichier des paiements et ne pourra plus participer.",
    }),
    erase: (who) => ({
      action: "Effacer",
      question: `Effacer ${who} ?`,
      warning:
        "Comme pour un retrait : seuls restent les lignes de ses partenaires et le montant dû. C’est définitif.",
    }),
  },

  outcomes: {
    completed: "Terminé",
    failed_quiz: "Test échoué",
    surplus: "Surnuméraire",
    stranded: "Sans partenaire",
    dropped: "Hors délai",
    withdrawn: "Retrait",
    ended_early: "Fin anticipée",
    removed: "Exclu",
  },

  data: {
    research: "Données de recherche",
    researchHint: "Sous pseudonymes, sans identifiants de plateforme.",
    decisions: "Décisions",
    participants: "Participants",
    design: "Fichier et graine",
    pay: "Paiements",
    payHint:
      "Ces fichiers contiennent les identifiants de plateforme. Le serveur ne verse jamais d’argent.",
    finished: "Ont fini",
    of: (some, all) => `${number(some)} sur ${number(all)}`,
    total: "Gagné en tout",
    unpaid: "Non marqué comme payé",
    payments: "Fichier des paiements",
    prolific: "Bonus Prolific",
    markPaid: (first, last) => ({
      action: `Marquer les lignes ${first}–${last} comme payées`,
      question: "Le paiement est-il fait ?",
      warning:
        "Ces lignes quittent le fichier Prolific, et les identifiants des personnes retirées sont effacés. C’est définitif.",
    }),
    markHint:
      "Télécharger un fichier, payer, puis marquer ses lignes ici : ainsi personne n’est payé deux fois.",
  },

  plan: {
    groups: "Groupes",
    rounds: "Manches au plus",
    seconds: "Secondes par décision",
    pay: "Paiement par personne",
    ids: "Identifiants admis",
    anyId: "tous",
    instructions: "Instructions",
    key: "Corrigé du test",
    codes: "Codes de fin",
    seed: "Graine",
  },

  tools: {
    links: "Liens pour les participants",
    platform: "Plateforme",
    platforms: { plain: "Simple", prolific: "Prolific", mturk: "MTurk" },
    linkFor: (group) => `Lien pour ${group}`,
    lock: {
      label: "Fermer la porte",
      hint: "Plus personne n’entre. Les participants peuvent revenir.",
    },
    design: "Protocole",
    release: {
      action: "Vider la salle d’attente",
      question: "Libérer tous ceux qui attendent ?",
      warning: "Ils passent à la dernière page et sont payés comme surnuméraires.",
    },
    end: {
      action: "Terminer l’étude",
      question: "Terminer l’étude pour tout le monde ?",
      warning:
        "Toutes les sessions s’arrêtent, chacun voit son paiement et plus personne ne peut participer.",
    },
  },
} satisfies typeof en;
