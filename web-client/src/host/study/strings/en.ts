import { formats } from "../../../i18n/format";

const { number, plural } = formats("en");

export default {
  pause: "Pause all games",
  resume: "Resume",
  ended: "This study has ended. Its files are under Data.",
  nobodyYet: "The links for participants are under Study. People appear here once they consent.",

  form: {
    heading: "A new study",
    example: "Wages, first wave",
    about:
      "Pairs play employer and worker for real pay. One file sets payoffs, times, fees and wording; without one, the defaults apply.",
    file: (name: string) => `Study file: ${name}`,
    choose: "Choose a study file",
    download: "Download the default file",
    useDefault: "Use the defaults",
  },

  waiting: {
    title: "Waiting",
    size: "Session size",
    first: "Employers first",
    second: "Workers first",
    dryRun: { label: "Dry run", hint: "Bots take the places. They are never paid." },
    people: "Places for real people",
    start: (session: number) => `Start session ${session}`,
    tooFew: (most: number) =>
      `Too few are waiting: they fill ${plural(most, { one: "# place", other: "# places" })}.`,
  },

  session: {
    title: (session: number) => `Session ${session}`,
    phases: { preparing: "Preparing", playing: "Playing", over: "Over" },
    places: { preparing: "Learning", ready: "Ready", playing: "In the game", finished: "Finished" },
    bots: (count: number) => plural(count, { one: "# bot", other: "# bots" }),
    round: (round: number, rounds: number, done: number, pairs: number) =>
      `Round ${round} of ${rounds} · pairs done: ${done} of ${pairs}`,
    surplus: (count: number) => `Left without a partner, and paid as surplus: ${count}`,
    start: "Start Game",
    startWithout: (paired: number, surplus: number) => ({
      action: "Start without the stragglers",
      question: "Start the game now?",
      warning: `Paired: ${paired}. Sent to the last page and paid as surplus: ${surplus}.`,
    }),
    end: (session: number) => ({
      action: "End session",
      question: `End session ${session}?`,
      warning: "Everyone in it goes to the last page, and is paid from the rounds played so far.",
    }),
  },

  people: {
    search: "Search by ID or pseudonym",
    none: "Nobody has consented yet.",
    quiz: (right: number) => `Quiz ${right}/6`,
    places: {
      waiting: "Waiting",
      admitted: "Admitted",
      instructions: "Instructions",
      quiz: "Quiz",
      tutorial: "Tutorial",
      ready: "READY",
      game: "In the game",
    },
    move: "Move to another browser",
    remove: (who: string) => ({
      action: "Remove",
      question: `Remove ${who} from the study?`,
      warning: "They get a row in the payment file, and cannot take part again.",
    }),
    erase: (who: string) => ({
      action: "Erase",
      question: `Erase ${who}?`,
      warning:
        "As when they withdraw: only their partners’ rows and the pay owed remain. This cannot be undone.",
    }),
  },

  outcomes: {
    completed: "Completed",
    failed_quiz: "Failed the quiz",
    surplus: "Surplus",
    stranded: "Stranded",
    dropped: "Dropped",
    withdrawn: "Withdrawn",
    ended_early: "Ended early",
    removed: "Removed",
  },

  data: {
    research: "Research data",
    researchHint: "Under pseudonyms, with no platform IDs.",
    decisions: "Decisions",
    participants: "Participants",
    design: "Study file and seed",
    pay: "Payments",
    payHint: "These files hold platform IDs. The server never moves money.",
    finished: "Finished",
    of: (some: number, all: number) => `${number(some)} of ${number(all)}`,
    total: "Earned in all",
    unpaid: "Not marked as paid",
    payments: "Payment file",
    prolific: "Prolific bonuses",
    markPaid: (first: number, last: number) => ({
      action: `Mark rows ${first}–${last} as paid`,
      question: "Have you paid them?",
      warning:
        "These rows leave Prolific’s file, and the IDs of those who withdrew are erased. This cannot be undone.",
    }),
    markHint:
      "Download a file, pay, then mark its rows as paid here, so that nobody is paid twice.",
  },

  plan: {
    groups: "Groups",
    rounds: "Most rounds",
    seconds: "Seconds a decision",
    pay: "Pay a participant",
    ids: "Accepted IDs",
    anyId: "any",
    instructions: "Instructions",
    key: "Quiz key",
    codes: "Completion codes",
    seed: "Seed",
  },

  tools: {
    links: "Links for participants",
    platform: "Platform",
    platforms: { plain: "Plain", prolific: "Prolific", mturk: "MTurk" },
    linkFor: (group: string) => `Link for ${group}`,
    lock: {
      label: "Close the door",
      hint: "Nobody new gets in. Participants can still come back.",
    },
    design: "Design",
    release: {
      action: "Empty the waiting room",
      question: "Send everyone who is waiting home?",
      warning: "They go to the last page and are paid as surplus.",
    },
    end: {
      action: "End the study",
      question: "End the study for everyone?",
      warning: "All sessions stop, everyone gets their pay page, and nobody else can take part.",
    },
  },
};
