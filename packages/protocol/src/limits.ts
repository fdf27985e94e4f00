import { BENCH_LIMITS, CODE_LIMITS } from '@benchroom/circuit';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** At most `points` uses in `seconds`. */
export interface Rate {
  points: number;
  seconds: number;
}

export const LIMITS = {
  bench: BENCH_LIMITS,
  nesting: 12,
  listLength: 2000,
  code: CODE_LIMITS,
  /** The longest that the server works on one code update. */
  mergeMs: 2 * SECOND,
  text: { name: 40, title: 80, hint: 1000, note: 300, url: 500, passwordMin: 10, passwordMax: 128 },
  /** Requests from the server to one student's tab, and what they may take. */
  tab: { pending: 6, answerMs: 5 * SECOND, uploadMs: 2 * MINUTE, listenMs: 20 * SECOND, serialText: 8000 },
  /** What an agent may do on a MicroPython board. A file must fit one event, as base64. */
  python: { fileBytes: 2 ** 17, path: 255, entries: 200, snippet: 8000, snippetMs: 20 * SECOND, page: 8000 },
  camera: {
    /** A JPEG's longer side and its size. As base64, a frame must fit one event and a photo one body. */
    live: { side: 1280, bytes: 180_000 },
    photo: { side: 1600, bytes: 600_000 },
    segments: 200,
    /** The file that a page will open to make a photo from. */
    fileBytes: 40_000_000,
    everyMs: SECOND,
    photoMs: 5 * MINUTE,
    /** How long after a look the student is told that someone is looking. */
    lookingMs: 4 * SECOND,
  },
  bytes: {
    body: 2 ** 20,
    /** Of a call that needs no sign-in. */
    publicBody: 2 ** 14,
    /** A frame or a body counts as one point of `rate.traffic`, and one more for each of these. */
    trafficPoint: 2 ** 13,
    bench: 2 ** 20,
    event: 2 ** 18,
    syncMessage: 2 ** 21,
    presence: 2048,
    oauth: 2 ** 14,
    backlog: 2 ** 23,
    zip: 2 ** 24,
  },
  http: {
    headersMs: 10 * SECOND,
    bodyMs: 45 * SECOND,
    /** With nothing sent or read while a body or a reply is under way. */
    stalledMs: 30 * SECOND,
    /** Requests on one connection, and of one caller. */
    pipelined: 16,
    callsUnderWay: 200,
    /** Connections that serve nobody who has signed in. */
    spareConnections: 4000,
  },
  /** Past any of these, a new name needs the teacher's yes: recent ones without a bench, all recent ones, all people. */
  newcomers: { idle: 100, recent: 600, recentMs: HOUR, unasked: 900 },
  /** What one student may add to the logs of their class. */
  logQuota: { bytes: 2 ** 27, withinMs: 30 * DAY },
  /** The automatic ones: how often one is taken, how many of those are kept, and how long any is. */
  backups: { every: 20 * HOUR, daily: 5, lifetime: 14 * DAY },
  /** Characters of one line and of all of them. An import that was cut off is deleted after `unfinishedMs`. */
  classFile: { line: 2 ** 24, unpacked: 2 ** 31, people: 2500, unfinishedMs: HOUR },
  roster: { rows: 3000, columns: 200, bytes: 500_000 },
  count: {
    classesPerTeacher: 200,
    peoplePerClass: 1000,
    guestsPerClass: 300,
    /** Requests to be let in that a class holds, and that a dashboard shows. */
    readmissions: 5000,
    readmissionsShown: 40,
    openInvitations: 50,
    benchesPerPerson: 100,
    sharesPerBench: 20,
    proposalsPerBench: 5,
    benchesPerHint: 50,
    hintsShown: 20,
    undoDepth: 200,
    activityPage: 50,
    socketsPerPerson: 24,
    grantsPerClass: 100,
    /** The audit log keeps this many of an agent's actions, and as many again of its reads and refusals. */
    auditLinesPerAgent: 5000,
    auditInputLength: 400,
    /** Apps that have registered for OAuth and that no teacher has let in. */
    unapprovedClients: 500,
  },
  marks: {
    comment: 4000,
    highest: 1000,
    handInsListed: 20,
    /** A longer silence does not count as time worked. */
    idleAfter: 5 * MINUTE,
  },
  tutor: {
    /** In characters. */
    question: 2000,
    answer: 12_000,
    modelName: 200,
    key: 1000,
    mostMonthlyTokens: 1e9,
    turnsRemembered: 10,
    /** Requests to the model for one answer, and tool calls in each reply. */
    steps: 8,
    callsPerStep: 8,
    /** Of one reply, with the model's hidden reasoning. */
    outputTokens: 4096,
    /** Set aside for each picture, and for what a provider wraps around a request. */
    pictureTokens: 4000,
    framingTokens: 1000,
    responseBytes: 2 ** 23,
    silenceMs: 2 * MINUTE,
    answerMs: 10 * MINUTE,
    retries: 2,
    firstRetryMs: SECOND,
    /** A student is not kept waiting for a longer Retry-After. */
    longestRetryMs: 20 * SECOND,
    longestHoldMs: HOUR,
  },
  notes: { characters: 20_000 },
  approvals: { waitSeconds: 5, longestWaitSeconds: 30, allowanceMs: 10 * MINUTE },
  /** What an agent may ask of one simulation, and how much of its output it is told. */
  run: { ms: 60_000, inputs: 50, serialCharacters: 2000, changesPerReading: 16 },
  lesson: {
    perClass: 200,
    bytes: 2 ** 19,
    /** Texts, numbers, lists and objects in one file. */
    values: 20_000,
    parts: 150,
    commands: 400,
    needs: 200,
    problemsShown: 20,
    /** Real time for all the runs of one proof. */
    proofMs: 45 * SECOND,
  },
  lifetime: {
    setup: DAY,
    teacherSession: 14 * DAY,
    studentSession: 14 * DAY,
    knownBrowser: 365 * DAY,
    personalCode: 365 * DAY,
    readmission: 10 * MINUTE,
    invitation: 7 * DAY,
    /** To open a TA's link for the day, and then to stay. */
    dayLink: HOUR,
    daySession: 12 * HOUR,
    share: 30 * DAY,
    longestGrant: 365 * DAY,
    proposal: 10 * MINUTE,
    /** In memory, once nobody asks for it. Longer than a proposal, whose device action is held there. */
    idleBench: 15 * MINUTE,
    openRoom: 12 * HOUR,
    agentVisit: 2 * MINUTE,
    claim: 10 * MINUTE,
    /** How long "End lesson" waits for a page to save. */
    lastSave: 8 * SECOND,
    /** How long a student is asked for consent, and how long a no stands before the agent may ask again. */
    consentRequest: 30 * MINUTE,
    audit: 90 * DAY,
    oauthCode: 5 * MINUTE,
    oauthAccess: HOUR,
    /** How long the second use of a refresh token is still noticed. */
    oauthSpent: 7 * DAY,
  },
  rate: {
    /** For each signed-in caller, over REST, socket.io and MCP together. */
    calls: { points: 600, seconds: 10 },
    /** For each address and route, before sign-in. A whole school may share one. */
    publicCalls: { points: 1000, seconds: 10 },
    /** The same for the routes by which people come in. Past it, they are slowed and never refused. */
    waysIn: { points: 100, seconds: 10 },
    /** All that one person sends, refused or not. Past it, their sockets are cut. */
    traffic: { points: 5000, seconds: 10 },
    presence: { points: 400, seconds: 10 },
    syncMessages: { points: 1500, seconds: 10 },
    /** Time spent on one person's code updates. More than `mergeMs`, so that any sound update gets through. */
    mergingMs: { points: 3000, seconds: 10 },
    /** What one person's edits add to the log. A short command can move every part of a bench. */
    loggedBytes: { points: 2 ** 24, seconds: 600 },
    /** Entries read for one person's reverts and their previews. */
    replayedEntries: { points: 300_000, seconds: 60 },
    photos: { points: 20, seconds: 60 },
    looks: { points: 300, seconds: 60 },
    handIns: { points: 10, seconds: 60 },
    openedHints: { points: 120, seconds: 60 },
    builds: { points: 30, seconds: 60 },
    /** An author's jobs in the judges' pool. */
    authoring: { points: 120, seconds: 60 },
    /** Sessions and personal codes for one student. */
    signIns: { points: 30, seconds: 600 },
    /** For each class, since a name that is taken back no longer counts among its newcomers. */
    undoneJoins: { points: 100, seconds: 3600 },
    classFiles: { points: 30, seconds: 600 },
    exports: { points: 100, seconds: 600 },
    rosters: { points: 60, seconds: 60 },
    cards: { points: 3000, seconds: 600 },
    /** For each grant: all of its tool calls, and those that do more than read. */
    toolCalls: { points: 400, seconds: 10 },
    /** Builds, simulations, tests and pictures that one agent asks for. */
    agentRuns: { points: 120, seconds: 60 },
    toolActions: { points: 120, seconds: 60 },
    tutorQuestions: { points: 30, seconds: 300 },
    oauthRegistrations: { points: 30, seconds: 600 },
    oauthTokens: { points: 30, seconds: 600 },
    wrongClassCodes: { points: 60, seconds: 60 },
    /** From one address, and for one student's name from all of them. */
    wrongSecrets: { points: 8, seconds: 600 },
    wrongCodesForName: { points: 40, seconds: 600 },
  } satisfies Record<string, Rate>,
  stuck: {
    findingAge: 2 * MINUTE,
    failedTests: 2,
    /** Returns to one arrangement of the wiring. */
    returns: 3,
    returnsWithin: 5 * MINUTE,
    idle: 8 * MINUTE,
    /** After this long away, a student's evidence starts afresh. */
    absence: 2 * MINUTE,
  },
} as const;
