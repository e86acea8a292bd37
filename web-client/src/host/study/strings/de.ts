import { formats } from "../../../i18n/format";
import type en from "./en";

const { number, plural } = formats("de");

export default {
  pause: "Alle Spiele anhalten",
  resume: "Fortsetzen",
  ended: "Diese Studie ist beendet. Ihre Dateien stehen unter „Daten“.",
  nobodyYet:
    "Die Links für Teilnehmende stehen unter „Studie“. Wer eingewilligt hat, erscheint hier.",

  form: {
    heading: "Eine neue Studie",
    example: "Löhne, erste Welle",
    about:
      "Paare spielen Arbeitgeber und Arbeitnehmer um echtes Geld. Eine Datei legt Auszahlungen, Zeiten, Honorare und Texte fest; ohne sie gelten die Vorgaben.",
    file: (name) => `Studiendatei: ${name}`,
    choose: "Studiendatei wählen",
    download: "Vorgabedatei herunterladen",
    useDefault: "Vorgaben verwenden",
  },

  waiting: {
    title: "Warteraum",
    size: "Sitzungsgröße",
    first: "Zuerst Arbeitgeber",
    second: "Zuerst Arbeitnehmer",
    dryRun: { label: "Probelauf", hint: "Bots nehmen die Plätze ein. Sie werden nie bezahlt." },
    people: "Plätze für Menschen",
    start: (session) => `Sitzung ${session} starten`,
    tooFew: (most) =>
      `Es warten zu wenige: Sie füllen ${plural(most, { one: "# Platz", other: "# Plätze" })}.`,
  },

  session: {
    title: (session) => `Sitzung ${session}`,
    phases: { preparing: "Vorbereitung", playing: "Läuft", over: "Beendet" },
    places: { preparing: "Lernen noch", ready: "Bereit", playing: "Im Spiel", finished: "Fertig" },
    bots: (count) => plural(count, { one: "# Bot", other: "# Bots" }),
    round: (round, rounds, done, pairs) =>
      `Runde ${round} von ${rounds} · fertige Paare: ${done} von ${pairs}`,
    surplus: (count) => `Ohne Gegenüber, als überzählig bezahlt: ${count}`,
    start: "Spiel starten",
    startWithout: (paired, surplus) => ({
      action: "Ohne Nachzügler starten",
      question: "Das Spiel jetzt starten?",
      warning: `In Paaren: ${paired}. Zur letzten Seite geschickt und als überzählig bezahlt: ${surplus}.`,
    }),
    end: (session) => ({
      action: "Sitzung beenden",
      question: `Sitzung ${session} beenden?`,
      warning: "Alle darin kommen zur letzten Seite und werden nach den bisherigen Runden bezahlt.",
    }),
  },

  people: {
    search: "Nach ID oder Pseudonym suchen",
    none: "Noch hat niemand eingewilligt.",
    quiz: (right) => `Test ${right}/6`,
    places: {
      waiting: "Wartet",
      admitted: "Eingelassen",
      instructions: "Anleitung",
      quiz: "Test",
      tutorial: "Übung",
      ready: "BEREIT",
      game: "Im Spiel",
    },
    move: "In einen anderen Browser umziehen",
    remove: (who) => ({
      action: "Entfernen",
      question: `${who} aus der Studie entfernen?`,
      warning:
        "Die Person erhält eine Zeile in der Zahlungsdatei und kann nicht erneut teilnehmen.",
    }),
    erase: (who) => ({
      action: "Löschen",
      question: `${who} löschen?`,
      warning:
        "Wie bei einem Widerruf: Nur die Zeilen der Gegenüber und der geschuldete Betrag bleiben. Das ist endgültig.",
    }),
  },

  outcomes: {
    completed: "Abgeschlossen",
    failed_quiz: "Test nicht bestanden",
    surplus: "Überzählig",
    stranded: "Ohne Gegenüber",
    dropped: "Ausgeschieden",
    withdrawn: "Widerrufen",
    ended_early: "Vorzeitig beendet",
    removed: "Entfernt",
  },

  data: {
    research: "Forschungsdaten",
    researchHint: "Unter Pseudonymen, ohne Plattform-IDs.",
    decisions: "Entscheidungen",
    participants: "Teilnehmende",
    design: "Studiendatei und Seed",
    pay: "Zahlungen",
    payHint: "Diese Dateien enthalten Plattform-IDs. Der Server bewegt nie Geld.",
    finished: "Fertig",
    of: (some, all) => `${number(some)} von ${number(all)}`,
    total: "Insgesamt verdient",
    unpaid: "Nicht als bezahlt markiert",
    payments: "Zahlungsdatei",
    prolific: "Prolific-Boni",
    markPaid: (first, last) => ({
      action: `Zeilen ${first}–${last} als bezahlt markieren`,
      question: "Hast du sie bezahlt?",
      warning:
        "Diese Zeilen verschwinden aus der Prolific-Datei, und die IDs aller, die widerrufen haben, werden gelöscht. Das ist endgültig.",
    }),
    markHint:
      "Lade eine Datei herunter, zahle und markiere ihre Zeilen dann hier, damit niemand doppelt bezahlt wird.",
  },

  plan: {
    groups: "Gruppen",
    rounds: "Höchstzahl der Runden",
    seconds: "Sekunden je Entscheidung",
    pay: "Betrag je Person",
    ids: "Zugelassene IDs",
    anyId: "alle",
    instructions: "Anleitung",
    key: "Lösungen des Tests",
    codes: "Abschlusscodes",
    seed: "Seed",
  },

  tools: {
    links: "Links für Teilnehmende",
    platform: "Plattform",
    platforms: { plain: "Einfach", prolific: "Prolific", mturk: "MTurk" },
    linkFor: (group) => `Link für ${group}`,
    lock: {
      label: "Tür schließen",
      hint: "Niemand Neues kommt herein. Teilnehmende können zurückkehren.",
    },
    design: "Design",
    release: {
      action: "Warteraum leeren",
      question: "Alle Wartenden verabschieden?",
      warning: "Sie kommen zur letzten Seite und werden als überzählig bezahlt.",
    },
    end: {
      action: "Studie beenden",
      question: "Die Studie für alle beenden?",
      warning: "Alle Sitzungen enden, alle sehen ihren Betrag, und niemand kann mehr teilnehmen.",
    },
  },
} satisfies typeof en;
