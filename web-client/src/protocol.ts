// Generated from the protocol crate: UPDATE_TYPES=1 cargo test -p quizhall-protocol

export type Answer = { question: number, 
/**
 * An index into the question's `answers`.
 */
choice?: number, };

/**
 * A text frame from a client.
 */
export type ClientMessage = { "type": "hello" } & Hello | { "type": "ping" } | { "type": "start" } & Start | { "type": "answer" } & Answer | { "type": "next" } | { "type": "sign", playerName: string, id?: string, } | { "type": "watch" } & Watch | { "type": "unwatch" };

/**
 * Why a message or a request was refused.
 */
export type ErrorCode = "malformed" | "tooLarge" | "rateLimited" | "unsupportedProtocol" | "outOfTurn" | "notFound" | "unauthorized" | "nameEmpty" | "nameTooLong" | "nameInvisible" | "nameAbusive" | "notSaved" | "unavailable" | "unknown";

export type GameOver = { 
/**
 * The public id of the run and of its score.
 */
id: string, score: number, 
/**
 * While false there is no rank, `topTen` is false, and a `saved` message will follow.
 */
saved: boolean, 
/**
 * Among all runs on the board; equal scores share a rank.
 */
rank?: number, 
/**
 * How many runs the rank is out of.
 */
runs?: number, 
/**
 * Whether it made the top ten of all time, of the week or of the day.
 */
topTen: boolean, 
/**
 * Whether `sign` has put a name on it over this token's sockets.
 */
signed: boolean, 
/**
 * Whether the run ended at the longest length allowed, with lives left.
 */
completed: boolean, };

/**
 * The first message on a socket.
 */
export type Hello = { protocol: number, 
/**
 * The token from an earlier `welcome`.
 */
resume?: string, };

/**
 * The template that a question was made from.
 */
export type Kind = "designerOfGame" | "gameByDesigner" | "yearOfGame" | "gameOfYear";

/**
 * Everything on a spectator's screen. Each list has at most ten rows.
 */
export type Leaderboard = { board: string, 
/**
 * The best of all time.
 */
scores: Array<RankedScore>, week: Array<RankedScore>, today: Array<RankedScore>, 
/**
 * The best runs in progress.
 */
playing: Array<LiveRun>, playingCount: number, 
/**
 * How many runs the board has ever stored.
 */
runs: number, };

/**
 * A run in progress.
 */
export type LiveRun = { 
/**
 * The id that its score will have.
 */
id: string, playerName: string, named: boolean, score: number, lives: number, };

/**
 * How a question ended.
 */
export type Outcome = { question: number, correct: boolean, 
/**
 * An index into the question's `answers`.
 */
correctAnswer: number, timedOut: boolean, 
/**
 * The answer that counted, if any did.
 */
choice: number | null, score: number, lives: number, 
/**
 * Whether this ended the run, so that `next` brings `gameOver`.
 */
last: boolean, 
/**
 * The question again; only for a client that has just resumed.
 */
asked?: Question, };

/**
 * A refusal: the body of a failed request, and of an `error` message.
 */
export type Problem = { code: ErrorCode, 
/**
 * The cause, in English.
 */
message: string, };

/**
 * An open question. It cannot hold the right answer.
 */
export type Question = { id: number, 
/**
 * In English; `kind` and `subject` let a client word it in another language.
 */
text: string, answers: Array<string>, kind: Kind, subject: string, deadline: number, 
/**
 * The whole time allowed, for drawing a countdown.
 */
duration: number, 
/**
 * Its place in the run, from 1.
 */
number: number, score: number, lives: number, };

export type RankedScore = { id: string, playerName: string, score: number, 
/**
 * Ties rank 1, 2, 2, 4, the earlier first.
 */
rank: number, 
/**
 * False when `playerName` only stands in for a missing name.
 */
signed: boolean, 
/**
 * Milliseconds since 1970, UTC.
 */
finishedAt: number, };

/**
 * A score that was not yet saved at `gameOver` has reached the store.
 */
export type Saved = { id: string, rank: number, runs: number, topTen: boolean, };

/**
 * A text frame from the server.
 */
export type ServerMessage = { "type": "welcome" } & Welcome | { "type": "pong", now: number, } | { "type": "question" } & Question | { "type": "result" } & Outcome | { "type": "gameOver" } & GameOver | { "type": "saved" } & Saved | { "type": "signed", id: string, rank: number, } | { "type": "leaderboard" } & Leaderboard | { "type": "error" } & Problem;

/**
 * Begins an arcade run.
 */
export type Start = { 
/**
 * Where the score goes; by default the public board.
 */
board?: string, 
/**
 * Shown to spectators during the run. It does not sign the score.
 */
playerName?: string, };

/**
 * Asks for a leaderboard, now and on every change.
 */
export type Watch = { 
/**
 * By default the public board.
 */
board?: string, };

export type Welcome = { token: string, now: number, 
/**
 * Whether the state of a run (`question`, `result` or `gameOver`) follows.
 */
resumed: boolean, };
