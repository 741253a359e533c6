// What Python sends to the pages: each line of a stream, and each reply of JSON. A script names one
// with `@import { Table } from "../messages"`. tests/web/test_messages.py checks real messages
// against these types. Every text is whole, and in the player's language.

/** A room's name, or a square as row and column. */
export type Place = string | [number, number];

/** By sentence id. Slots are in braces. */
export type Words = Record<string, string>;

/** The body of any status from 400. */
export interface Refusal {
  error: string;
  detail?: string;
  /** Of a game whose house rules do not fit: why, by rule. */
  unfit?: Record<string, string>;
  cautions?: Record<string, string>;
}

// An edition.

export interface Look {
  name: string;
  category: string | null;
  colour: string;
  ink: string;
  initials: string | null;
  text: string | null;
  /** The N of `picture/N`. */
  picture: number | null;
  focus: [number, number];
  /** A weapon's drawing or a token's portrait, as SVG. */
  piece: string | null;
}

export interface Edition {
  name: string;
  description: string;
  language: string;
  words: Words;
  syllables: Record<string, string[]>;
  /** By address. A picture is shown whole where a crop would keep less than `least_kept` of it. */
  framings: Record<string, { focus: [number, number]; least_kept: number }>;
  theme: {
    colours: Record<string, string>;
    scheme: "dark" | "light";
    back: string | null;
    cover: string | null;
    font: string | null;
    story: string | null;
  };
  case: string;
  categories: { key: string; noun: string; heading: string }[];
  cards: Look[];
  detectives: Look[];
  board: boolean;
  crowds: Record<string, Spot[]>;
  ranks: boolean;
  rules: { number: number | null; text: string; differs: boolean; title: string }[];
}

/** A piece's x, y and scale on the board's drawing. */
export type Spot = [number, number, number];

// A table.

/** The first line of a stream, and of each game. */
export interface Hello {
  you: string | null;
  game: number;
  edition: Edition;
  people: string[];
  replay: boolean;
  record: boolean;
  leave: string | null;
  /** How many events the page has had already. */
  after: number;
  invitation?: string;
}

/** An event with the fields that it has in a record, and how it is told. */
export interface EventLine {
  event: string;
  said: string | null;
  story?: {
    weight: string;
    seconds: number;
    secret: boolean;
    cell: [number, number] | null;
    asides: string[];
    suggestion?: ToldSuggestion;
    /** All of a happening so far. It takes the place of an earlier one with the same `id`. */
    whole?: { id: number; happenings: Happening[] };
  };
  [field: string]: unknown;
}

export interface ToldSuggestion {
  number: number;
  turn: number;
  player: string;
  cards: string[];
  text: string;
  answers: { player: string; kind: string; cards: string[]; text: string }[];
  outcome: "open" | "disproved" | "undisproved";
  summary: string;
  this_turn: boolean;
  is_question: boolean;
}

/** A kept card, or with no deck a power. */
export interface Usable {
  name: string;
  deck: string | null;
  text: string;
  left: number | null;
  cost: string;
  title: string;
  note: string;
  picture: number | null;
}

export interface Player {
  name: string;
  own_name: string | null;
  cards: number;
  out: boolean;
  stand_in: string | null;
  counters: Record<string, number>;
  holding: number;
  powers: Usable[];
  team: number | null;
  partner: boolean;
  dummy: boolean;
  role: string;
  note: string;
  about: string[];
}

export interface Table {
  you: string;
  players: Player[];
  names: Record<string, string>;
  current: string | null;
  turn: number;
  dice: number[];
  bonus: string | null;
  faces: Record<string, string>;
  places: Record<string, Place>;
  whereabouts: Record<string, string>;
  /** Each is the N of the drawing's `data-door`. */
  shut: number[];
  /** A sentence for each of `shut`. */
  why_shut: string[];
  gauges: Gauge[];
  hand: { card: string; seen_by: string[]; note: string }[];
  kept: Usable[];
  powers: Usable[];
  face_up: string[];
  face_down: Record<string, number>;
  lying: { label: string; text: string }[];
  suggestion: {
    player: string;
    cards: string[];
    passed: string[];
    declined: string[];
    is_question: boolean;
    disproved: string[];
    shown: Record<string, string[]>;
    undisproved: boolean;
    this_turn: boolean;
  } | null;
  ended: {
    event: "ended";
    winner: string | null;
    winners: string[];
    cards: string[];
    reason: string;
    title: string;
    why: string;
  } | null;
}

export interface Status {
  headline: string;
  waiting_for?: string | null;
  conditions: { kind: string; text: string }[];
  /** The sentences alone. A replay has neither list. */
  news?: string[];
  notices?: string[];
  /** The notices and then the news, with all that is needed to draw them. */
  items: NewsItem[];
}

/** A line of the story. If it has `happenings`, they tell the same, and the first set off the rest. */
export interface NewsItem {
  /** Of its last event. */
  index: number;
  turn: number;
  text: string;
  /** It is about this seat, and stays until dismissed. */
  notice: boolean;
  minor: boolean;
  happenings: Happening[];
}

export interface Happening {
  kind: "rule" | "card" | "kept" | "power";
  name: string;
  face_down: boolean;
  picture: number | null;
  headline: string;
  why: string;
  flavour: string;
  outcomes: string[];
  /** The evidence that this seat saw in it. */
  cards: string[];
}

/** A counter, or the rounds, with what it leads to. */
export interface Gauge {
  label: string;
  text: string;
}

/** The wins of a table's people over its games. The bots' row has no `player`. */
export interface Score {
  title: string;
  text: string;
  rows: { name: string; player: string | null; wins: number }[];
}

export interface Grid {
  level: "seen" | "deduced" | "odds";
  owners: string[];
  /** `signs` has y, n or a dot for each owner. */
  rows: { card: string; signs: string; seen: string | null; undisproved: boolean }[];
  facts: string[];
}

/** A row for each card, with a chance for each owner. */
export interface Odds {
  exact: boolean;
  rows: number[][];
}

/** What "POST answer" takes, with the question's `id`. */
export interface Answer {
  do: string;
  to?: Place;
  room?: string;
  card?: string;
  cards?: string[];
  option?: string;
  name?: string;
}

export interface CardOption {
  card: string;
  standing: string | null;
  label: string;
  barred?: true;
}

export interface Choice {
  kind: string;
  option: string | null;
  label: string;
  note: string;
  cost: string;
  standing: string | null;
  answer: Answer | null;
  primary: boolean;
}

export interface Landing {
  place: Place;
  label: string;
  mark: string | null;
  note: string;
  danger: string;
}

export interface Question {
  id: number;
  /** Each legal action, with its options. */
  ask: Record<string, Place[]>;
  text?: string;
  barred?: string[];
  does?: Record<string, unknown[]>;
  towards?: { room: string; to: Place; note: string }[];
  menu: {
    choices: Choice[];
    missing: { kind: string; label: string; reason: string }[];
    moves: Landing[];
    /** An answer that has all of these keys and values is confirmed first. */
    warnings: { answer: Answer; text: string; grave: boolean }[];
    cards: Partial<Record<"suggest" | "accuse", Record<string, CardOption[]>>>;
    stakes: string;
  };
}

export interface Away {
  player: string;
  here: boolean;
  bot: string | null;
  votes: number;
  voted: boolean;
  needed: number;
  text: string;
  button: string | null;
  post: string | null;
}

/** The last line of any stream that the host ends, with why. */
export interface Closed {
  closed: string;
}

/** Each takes the place of the last on its topic. */
export type TopicLine =
  | Hello
  | Question
  | Closed
  | { table: Table }
  | { status: Status }
  | { notes: Grid }
  | { odds: Odds }
  | { marks: Record<string, Record<string, "yes" | "no" | "maybe">> }
  | { spots: Record<string, Spot> }
  | { signs: Record<string, string> }
  | { clock: { player: string; of: string; seconds: number } | null }
  | { absent: string[] }
  | { away: Away[] }
  | { hurry: boolean }
  | { score: Score | null }
  | { steps: [number, number] };

export type TableLine = EventLine | TopicLine;

// A lobby, and its invitations.

export interface Address {
  key: string;
  url: string;
}

export interface Seats {
  /** The fewest and the most. */
  players: [number, number];
  characters: string[];
  has_teams: boolean;
}

/** What the form for a new game offers. */
export interface Choices {
  editions: (Seats & {
    id: string;
    name: string;
    description: string;
    language: string;
    /** By the form's language: what to say of any text that is not in the edition's own. */
    notices: Record<string, string[]>;
  })[];
  rules: { id: string; description: string | null }[];
  bots: string[];
  usual_bot: string;
  /** By language. */
  words: Record<string, Words>;
  longest_name: number;
}

export interface LobbyTable {
  number: number;
  name: string;
  state: "waiting" | "starting" | "playing" | "stopped" | "over";
  rules: string[];
  bots: string[];
  people: number;
  guests: { name: string; character: string; away: boolean; bot: boolean }[];
  /** Characters, as if bots took the empty seats. Empty unless there are sides to tell. */
  teams: string[][];
  watch: string | null;
}

export type LobbyLine =
  | { tables: (LobbyTable & { invitation: Address })[] }
  | { notes: (Address & { number: number })[] }
  | Closed;

export type InvitationLine = { waiting: LobbyTable } | { freed: true } | Closed;

// The assistant.

/** `entry` is the number of the entry that it rests on. The hand is number 0. */
export interface ProofStep {
  text: string;
  entry: number | null;
}

export interface Notes {
  version: number;
  edition: number;
  can_revert: boolean;
  table: {
    players: string[];
    me: string | null;
    hand: string[];
    hand_sizes: number[];
    face_up: string[];
  };
  owners: string[];
  suggests: boolean;
  /** What to ask for, in a game with no suggestions. */
  ask_for: string | null;
  /** That the hand sizes may be what is wrong with the conflict. */
  miscount: string | null;
  turn: string;
  out: string[];
  standing: string;
  solved: boolean;
  cards: Record<string, string | null>;
  grid: { notes: Grid; odds: Odds | null };
  solutions: { odds: string; text: string }[];
  ideas: { room: string; cards: string[]; text: string; teaches: string; reason: string }[];
  entries: {
    number: number;
    text: string;
    keys: Record<string, unknown> | null;
    conflicts: boolean;
  }[];
  conflict: ProofStep[];
  warnings: string[];
}

export interface NotesState {
  notes: Notes | null;
  fault?: string;
  news?: string;
}

// An exported site: its page, its worker, and the worker's own link.

export interface WorkerStart {
  /** The site's address. */
  top: string;
  runtime: { base: string; scripts: string[]; size: number };
  /** The bytes of python.bin. */
  archive: number;
}

/** A request, or with `follow` a stream to open. With neither it ends the stream of that `id`. */
export interface WorkerCall {
  id: number;
  key?: string;
  request?: { method: string; path: string; body: string | Blob };
  follow?: true;
}

export type ToWorker = { start: WorkerStart } | WorkerCall;

export type WorkerReply = { id: number } & (
  | { status: number; headers: Record<string, string>; body: Uint8Array }
  | { lines: string }
  | { failed: string }
);

export interface WorkerNews {
  /** From 0 to 1. */
  progress?: number;
  stalled?: true;
  ready?: true;
  broken?: string;
  unsaved?: true;
}

export interface ShelvedNotes {
  file: string;
  players: string[];
  /** In seconds since 1970. */
  changed: number;
  open: boolean;
}

/** In the front page's `data-site`. */
export interface Site extends Choices, Omit<WorkerStart, "top"> {
  look: Edition | null;
  /** The routes that the export has answered already, as files beside the table's page. */
  drawn: string[];
}

export interface SiteGame {
  edition: string;
  name: string;
  language: string;
  people: { player: string; name: string; key: string }[];
  /** For a game of an earlier export: the N of `kept/N`, for each picture's and font's route. */
  kept: Record<string, string> | null;
}

/** The person whose answer the game waits for. */
export interface SiteLine {
  asked: string | null;
}

// The studio. Of the state that it draws its panes from, only these parts are typed.

export type KeyPath = (string | number)[];

/** A name that is being removed, and that some rules still need. */
export interface LooseEnd {
  name: string;
  /** The powers, cards and rules, as a sentence names them. */
  parts: string[];
  /** The names that could take its place. */
  heirs: string[];
}

/** A text that has a name which was changed, and what it could become. */
export interface TypedText {
  path: KeyPath;
  where: string;
  was: string;
  text: string;
}

/** What can be tried on the edition. */
export interface Trials {
  seats: number[];
  usual: number | null;
  rules: string[];
  changes: string[];
  /** Each with its present value. */
  numbers: [string, number][];
}

export interface BalanceReport {
  verdict: string;
  cautions: string[];
  played: string;
  findings: { fault: boolean; text: string }[];
  /** As SVG. */
  heat: string | null;
}

export interface LabReport {
  cautions: string[];
  answer: string;
  heads: string[];
  rows: string[][];
  key: string;
  lines?: string[];
  fired?: string[][];
}

/** Games that bots play in the background. One that is stopped has no `report` and no `error`. */
export interface TrialJob {
  running: boolean;
  done: number;
  total: number;
  /** Of the edition, when it began. */
  version: string;
  title: string;
  report?: BalanceReport | LabReport;
  error?: string;
}

export interface StudioState {
  version: string;
  problems: { warning: boolean; [key: string]: unknown }[];
  characters: string[];
  data: { language: string; [key: string]: unknown };
  /** Of the Board pane. `places` has a room's name, or else whether the square is corridor. */
  board?: { places: (string | boolean)[][]; [key: string]: unknown } | null;
  /** Of the "Try it" pane. */
  trials?: Trials;
  /** Of the reply to an edit that was not made. */
  loose_ends?: LooseEnd[];
  [key: string]: unknown;
}

// Replies, by page and route.

/** `unfit` and `cautions` are by house rule. */
export type Preview = Seats & { unfit: Record<string, string>; cautions: Record<string, string> };

export interface Replies {
  studio: {
    "POST old-name": { texts: TypedText[] };
    "GET trials": Record<string, TrialJob>;
  };
  table: {
    "GET emblems": Record<string, string>;
    "GET hint": { id: number; answer: Answer; reason: string; title: string; place: Place | null };
    "GET sentence": { sentence: string; quoted: string; warnings: string[] };
    "GET review": { lines: string[]; coaching?: Record<string, string[]> };
    "GET moment/{after}": {
      table: Table;
      status: Status;
      notes: Grid;
      odds: Odds | null;
      spots: Record<string, Spot>;
      signs: Record<string, string>;
    };
  };
  lobby: {
    "POST preview": Preview;
    "POST tables": Address & { number: number };
    "POST tables/{table}/new-link": Address;
    "POST notes": Address & { number: number };
  };
  invitation: {
    "GET welcome": {
      edition: Edition;
      characters: string[];
      words: Words;
      invitation: string;
      longest_name: number;
      /** Of any text that is not in the table's language. */
      notices: string[];
      you: string | null;
    };
    "POST join": { key: string };
    "POST seat": { key: string | null };
    "POST teams": { teams: string[][] };
  };
  assistant: {
    "GET notes": NotesState;
    "POST start": NotesState;
    "POST entry": NotesState;
    "GET edition": Edition;
    "GET why": { steps: ProofStep[] };
    "POST form": {
      editions: { id: string; name: string; language?: string | null }[];
      switches: Record<string, string | number>;
      characters: string[];
      face_up: number;
      /** The cards in hands or face up; 0 where any that are left over lie face down. */
      to_deal: number;
      sizes: number[];
      edition: Edition;
    };
    "POST answers": {
      text: string;
      rivals: { player: string; cards: string[]; possible: string[] }[];
      nobody: boolean;
      several_holders: boolean;
      several_cards: boolean;
      advice: { card: string; reason: string } | null;
    };
  };
  site: {
    "POST new": SiteGame;
    "POST teams": { teams: string[][] };
    "POST resume": SiteGame;
    "GET notes": { notes: ShelvedNotes[] };
  };
}
