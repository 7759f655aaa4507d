// Generated from bot/web by `python -m scripts.web_types`. Do not edit.

export interface Protocol {
  frame:
    | Welcome
    | Bye
    | NameWanted
    | GuestLink
    | Moved
    | CallBack
    | Pong
    | Done
    | Declined
    | Table
    | Changes
    | NoTable
    | DailyRack
    | Learning
    | PadSheet
    | Arranged
    | Scores
    | Hint
    | Review
    | Step;
  wish:
    | Hello
    | Ping
    | Arrange
    | Play
    | FollowPlan
    | Press
    | Resize
    | ChooseSide
    | ChooseLevel
    | ChoosePreset
    | Cut
    | Sort
    | LookBack
    | Join
    | Taught
    | Speak
    | Tour
    | Seek
    | Lock
    | Invite
    | VoteOut
    | ChooseSwitches
    | ChooseHands
    | ChooseRule
    | ChoosePace
    | PutGuestOut
    | PressDaily
    | NextHand
    | Prefer
    | Say
    | Mute
    | OpenPad
    | WriteHand
    | UndoHand
    | FinishPad
    | OpenPosition
    | OpenCoachedHand
    | ShareLuck;
  word:
    | "R"
    | "Y"
    | "B"
    | "K"
    | "wild"
    | "falseJoker"
    | "faceDown"
    | "playable"
    | "slot"
    | "connecting"
    | "lost"
    | "deadLink"
    | "ended"
    | "noLink"
    | "newLink"
    | "padLink"
    | "ownLink"
    | "pasteLink"
    | "followLink"
    | "resume"
    | "usedLink"
    | "usedLinkWhy"
    | "noSeat"
    | "noSeatWhy"
    | "guestWaits"
    | "guestWelcome"
    | "guestName"
    | "guestNote"
    | "inviteGuest"
    | "guestLink"
    | "copy"
    | "copied"
    | "notCopied"
    | "guestMark"
    | "tooManyTabs"
    | "indicator"
    | "okey"
    | "stock"
    | "hand"
    | "handOf"
    | "rack"
    | "leftPile"
    | "ownPile"
    | "pileOf"
    | "toTake"
    | "group"
    | "centre"
    | "dealer"
    | "tilesHeld"
    | "openedWith"
    | "pairsCount"
    | "ofPairs"
    | "needs"
    | "side"
    | "away"
    | "left"
    | "out"
    | "watching"
    | "onTurn"
    | "paused"
    | "youAreAway"
    | "yourTurn"
    | "drawOrTake"
    | "drawOnly"
    | "drawAfterReturn"
    | "offerIsGood"
    | "takeOrPass"
    | "discard"
    | "wins"
    | "playThenDiscard"
    | "useTaken"
    | "canOpen"
    | "handOver"
    | "handOverAlone"
    | "waitingFor"
    | "matchOver"
    | "keepATile"
    | "noGroups"
    | "declare"
    | "show"
    | "pass"
    | "return"
    | "finish"
    | "open"
    | "openPairs"
    | "arrange"
    | "playTurn"
    | "lay"
    | "playAll"
    | "back"
    | "byMelds"
    | "byPairs"
    | "melds"
    | "pairs"
    | "undo"
    | "hint"
    | "helpers"
    | "yes"
    | "no"
    | "close"
    | "menu"
    | "mute"
    | "piles"
    | "sheet"
    | "result"
    | "review"
    | "nextHand"
    | "leavingAlone"
    | "language"
    | "setUp"
    | "inChat"
    | "help"
    | "vote"
    | "leave"
    | "leaving"
    | "giveUp"
    | "tryClassic"
    | "try101"
    | "noTable"
    | "openTable"
    | "join"
    | "start"
    | "rules"
    | "computer"
    | "addComputer"
    | "removeComputer"
    | "level"
    | "easy"
    | "medium"
    | "hard"
    | "joinSide"
    | "isRematch"
    | "options"
    | "host"
    | "ready"
    | "isReady"
    | "whenReady"
    | "roundEnds"
    | "sealed"
    | "follows"
    | "leavingRound"
    | "hosting"
    | "hostingLocked"
    | "lock"
    | "unlock"
    | "invite"
    | "inviteName"
    | "invited"
    | "hands"
    | "pace"
    | "voteOut"
    | "tooFewToVote"
    | "unvote"
    | "stopWaiting"
    | "waiting"
    | "cut"
    | "cutTitle"
    | "cutWord"
    | "cutWhy"
    | "cutBy"
    | "commitment"
    | "lastTile"
    | "link"
    | "fairness"
    | "fairnessWhy"
    | "thisHand"
    | "total"
    | "emptySheet"
    | "reviewOf"
    | "thinking"
    | "costliest"
    | "noLessons"
    | "distances"
    | "stepThrough"
    | "previous"
    | "next"
    | "overview"
    | "pilesNote"
    | "settings"
    | "speed"
    | "speedNote"
    | "slow"
    | "normal"
    | "fast"
    | "keepSorted"
    | "doubleTap"
    | "tileSize"
    | "small"
    | "large"
    | "sound"
    | "on"
    | "off"
    | "talk"
    | "teaFor"
    | "wholeTable"
    | "muteSomeone"
    | "say tea"
    | "say hello"
    | "say luck"
    | "say well played"
    | "say congratulations"
    | "say thanks"
    | "say sorry"
    | "say oops"
    | "say close"
    | "say lucky"
    | "say moment"
    | "say again"
    | "say bye"
    | "gotIt"
    | "teachGoal"
    | "teachGoal101"
    | "teachArrange"
    | "teachDraw"
    | "teachDiscard"
    | "teachOkey"
    | "teachGroups"
    | "teachTable"
    | "helpTurn"
    | "helpWild"
    | "helpWin"
    | "helpScore"
    | "helpScoreBanko"
    | "rackCost"
    | "helpOpen"
    | "helpScore101"
    | "keys"
    | "callForPlayers"
    | "tableIsReady"
    | "goToTable"
    | "notifyMe"
    | "daily"
    | "dailyLeave"
    | "dailyToday"
    | "dailyGoal"
    | "dailyTerms"
    | "dailyShown"
    | "dailyHidden"
    | "dailyChoose"
    | "dailyMarks"
    | "dailyShare"
    | "dailyShared"
    | "dailyServer"
    | "dailyYou"
    | "dailyCoach"
    | "daily101"
    | "daily101Terms"
    | "dailyOpening"
    | "dailyFinish"
    | "dailyBuild"
    | "dailyPoints"
    | "dailyTiles"
    | "dailyLow"
    | "dailyUnfinished"
    | "dailySure"
    | "dailyHandIn"
    | "learn"
    | "learnIntroduction"
    | "learnOffer"
    | "coachedHand"
    | "kindDeal"
    | "drills"
    | "shareLuck"
    | "luckIsShared"
    | "wellDone"
    | "howToTake"
    | "howToAdd"
    | "howToDiscard"
    | "howToPress"
    | "signingIn"
    | "askingConsent"
    | "noConsent"
    | "discordIsSilent"
    | "botIsSilent"
    | "notSetUp"
    | "tryAgain"
    | "useLink"
    | "openAgain"
    | "openElsewhere"
    | "playOn"
    | "linkFailed";
  club: ClubPage | ClubChart | ClubSessions | ClubRefusal;
  club_word:
    | "club"
    | "signIn"
    | "signOut"
    | "forMembers"
    | "home"
    | "notFound"
    | "noAnswer"
    | "tryAgain"
    | "rating"
    | "ratingRange"
    | "share"
    | "withdraw"
    | "shareNote";
}
export interface Welcome {
  type: "welcome";
  session: string | null;
  may_sit: boolean;
  is_guest: boolean;
  language: string;
  teach: boolean;
  is_demo: boolean;
  setup_url: string | null;
  chat_url: string;
  settings: Settings | null;
}
export interface Settings {
  speed: "slow" | "normal" | "fast";
  keep_sorted: boolean;
  double_tap: boolean;
  tile_size: "small" | "normal" | "large";
  sound: boolean;
}
/**
 * The socket closes, and the page does not try again by itself.
 */
export interface Bye {
  type: "bye";
  why: "dead link" | "ended" | "too many tabs" | "no seat" | "used link";
}
/**
 * A guest's link is good. The socket closes, and the page comes again with a name.
 */
export interface NameWanted {
  type: "name wanted";
  problem: string | null;
}
export interface GuestLink {
  type: "guest link";
  id: number;
  url: string;
}
/**
 * The player's table is in another channel now. The page connects again, with this session.
 */
export interface Moved {
  type: "moved";
  id: number | null;
  session: string;
}
/**
 * At a solo table: its player is awaited at a table with people.
 */
export interface CallBack {
  type: "call back";
  url: string | null;
}
export interface Pong {
  type: "pong";
}
export interface Done {
  type: "done";
  id: number;
}
export interface Declined {
  type: "declined";
  id: number;
  text: string;
  kind: "no" | "stale" | "doubt";
  move: string | null;
}
export interface Table {
  type: "table";
  id: number;
  game: string;
  title: string;
  stage: "lobby" | "playing" | "closed";
  move: number;
  paused: boolean;
  is_alone: boolean;
  is_challenge: boolean;
  seconds_left: number | null;
  seconds: number;
  notice: string | null;
  low_wins: boolean;
  commitment: string;
  chairs: Chair[];
  host: number | null;
  locked: boolean;
  is_solo: boolean;
  fixture: Fixture | null;
  notes: string[];
  mine: number | null;
  standing: Standing | null;
  lobby: Lobby | null;
  felt: Felt | null;
  rack: Rack | null;
  talk: Talk | null;
}
export interface Chair {
  name: string;
  is_computer: boolean;
  avatar: string | null;
  status: "here" | "away" | "left";
  side: number | null;
  cut: string;
  is_absent: boolean;
  is_ready: boolean;
  points: number;
  is_dealt: boolean;
  deals: boolean;
  tiles: number;
  pile: string | null;
  opening: Opening | null;
}
export interface Opening {
  pairs: boolean;
  worth: number;
}
/**
 * Of a tournament's table.
 */
export interface Fixture {
  name: string;
  ends_at: number;
  is_sealed: boolean;
}
/**
 * Where one player stands at a table, apart from their rack.
 */
export interface Standing {
  is_host: boolean;
  may_arrange: boolean;
  ways: Choice[];
  why: string;
  is_waiting: boolean;
  askers: Choice[];
  candidates: Choice[];
  may_invite_guest: boolean;
  guests: Choice[];
}
export interface Choice {
  value: string;
  title: string;
  note: string;
  chosen: boolean;
}
export interface Lobby {
  size: number;
  sizes: number[];
  level: "easy" | "medium" | "hard";
  presets: Choice[];
  terms: Terms | null;
  rules: string[];
  opening: number | null;
  counting: string;
  is_rematch: boolean;
  may_call: boolean;
}
/**
 * The rules that a lobby can put together.
 */
export interface Terms {
  switches: Choice[];
  choices: Choice[][];
  hands: Choice[];
  paces: Choice[];
}
/**
 * All that everyone sees of a hand.
 */
export interface Felt {
  number: number;
  indicator: string;
  okey: string;
  stock: number;
  turn: number | null;
  is_over: boolean;
  length: Length | null;
  pairs_count: boolean;
  runs_wrap: boolean;
  needed: Needed | null;
  groups: Laid[];
  happenings: TableEvent[];
  last_move: string;
  penalties: Penalty[];
}
/**
 * Of a match with a fixed number of hands. A void hand is played again under the same number.
 */
export interface Length {
  number: number;
  hands: number;
}
export interface Needed {
  points: number;
  pairs: number;
}
export interface Laid {
  number: number;
  owner: number;
  tiles: LaidTile[];
}
export interface LaidTile {
  tile: string;
  stands_for: string[];
}
/**
 * A move, for tiles to travel by. A drawn tile is not in it.
 */
export interface TableEvent {
  number: number;
  seat: number;
  word: string;
  tiles: string[];
  group: number | null;
}
export interface Penalty {
  event: number;
  text: string;
}
export interface Rack {
  tiles: string[];
  fresh: string | null;
  phase: "wait" | "draw" | "discard" | "over";
  can: (
    "draw" | "take" | "declare" | "show" | "pass" | "return" | "finish" | "open" | "lay melds" | "lay pairs" | "all"
  )[];
  offer_is_good: boolean;
  fits: Fit[];
  left_pile: string[];
  own_pile: string[];
  may_feed: boolean;
  has_hints: boolean;
  towards_opening: Needed | null;
  opening: string[][];
  cost: number | null;
}
export interface Fit {
  tile: string;
  group: number;
  swaps: boolean;
}
export interface Talk {
  remarks: Remark[];
  muted: number[];
}
export interface Remark {
  number: number;
  seat: number;
  phrase:
    | "hello"
    | "luck"
    | "well played"
    | "congratulations"
    | "thanks"
    | "sorry"
    | "oops"
    | "close"
    | "lucky"
    | "moment"
    | "again"
    | "bye"
    | "tea";
  to: number | null;
  text: string;
}
/**
 * The table that this socket was last sent, with each value put at its path. A list may grow by it.
 */
export interface Changes {
  type: "changes";
  paths: (string | number)[][];
  values: unknown[];
  done: number | null;
}
export interface NoTable {
  type: "no table";
}
export interface DailyRack {
  type: "daily";
  id: number;
  title: string;
  move: number;
  felt: Felt;
  rack: Rack;
  goal: ("opening" | "finish") | null;
  progress: string;
  note: string | null;
  is_past: boolean;
  result: DailyResult | null;
}
export interface DailyResult {
  verdict: string;
  squares: string;
  streak: string | null;
  results: string[];
  own: DailyTurn[];
  coach: DailyTurn[];
  answers: DailyAnswer[];
  is_shared: boolean;
}
export interface DailyTurn {
  took: boolean;
  came: string;
  went: string;
}
export interface DailyAnswer {
  caption: string;
  melds: string[][];
}
export interface Learning {
  type: "learn";
  courses: Course[];
  position: SetPosition | null;
  drills: string;
  drill: string | null;
  has_table: boolean;
}
export interface Course {
  game: string;
  title: string;
  lessons: Choice[];
}
export interface SetPosition {
  table: Table;
  text: string;
  solution: string | null;
  is_solved: boolean;
  is_guided: boolean;
  following: string | null;
  leads_to_hand: boolean;
}
/**
 * A whole score pad.
 */
export interface PadSheet {
  type: "pad";
  revision: number;
  title: string;
  game: "classic" | "banko" | "101";
  teams: boolean;
  doublings: ("okey" | "pairs" | "elden" | "red_black" | "one_colour")[];
  can_show: boolean;
  names: string[];
  hands: PadHand[];
  totals: number[];
  places: number[];
  standing: number[];
  may_write: boolean;
  takes_a_hand: boolean;
  status: string | null;
  notes: string[];
  words: {
    [k: string]: string;
  };
}
export interface PadHand {
  stamp: number;
  entry: PadEntry;
  points: number[];
  dealt: number[];
}
export interface PadEntry {
  winner: number | null;
  doublings: ("okey" | "pairs" | "elden" | "red_black" | "one_colour")[];
  colour: number | null;
  shown: number | null;
  figures: Figures[];
}
/**
 * What is told of one player.
 */
export interface Figures {
  left: number | null;
  pairs: boolean;
  penalties: number;
  typed: number | null;
}
/**
 * Slots as the player left them, or, if `is_sorted`, groups to lay out, with the loose tiles last.
 */
export interface Arranged {
  type: "arranged";
  id: number | null;
  table: number;
  hand: number;
  rows: (string | null)[][];
  is_sorted: boolean;
}
/**
 * Sent when a hand or the match has ended, and not with every move.
 */
export interface Scores {
  type: "scores";
  table: number;
  names: string[];
  sheet: SheetRow[];
  result: Result | null;
  closing: Closing | null;
}
export interface SheetRow {
  hand: number;
  winner: number | null;
  changes: (number | null)[];
  totals: number[];
}
export interface Result {
  hand: number;
  names: string[];
  headline: string;
  okey: string;
  winner: number | null;
  last_tile: string | null;
  racks: ShownRack[];
  scores: ScoreBreakdown[];
  notes: string[];
  link: string;
}
export interface ShownRack {
  seat: number;
  groups: string[][];
}
export interface ScoreBreakdown {
  seat: number;
  change: number;
  total: number;
  note: string;
}
export interface Closing {
  headline: string;
  placings: Placing[];
  notes: string[];
  again: string | null;
}
export interface Placing {
  seat: number;
  mark: string;
  points: number;
  note: string;
}
export interface Hint {
  type: "hint";
  id: number;
  at_move: number;
  text: string;
  move: string;
  turn: string[];
  useful: string[];
  groups: string[][];
}
export interface Review {
  type: "review";
  id: number;
  names: string[];
  lessons: Lesson[] | null;
  seats: number[];
  luck: LuckCard | null;
  distances: number[][];
  steps: number[];
}
export interface Lesson {
  step: number;
  title: string;
  made: string;
  better: string;
  okey: string;
}
export interface LuckCard {
  title: string;
  verdict: string;
  details: string[];
  may_share: boolean;
  drill: string | null;
}
export interface Step {
  type: "step";
  id: number;
  step: number;
  title: string;
  told: string[];
  okey: string;
  racks: ShownRack[];
  groups: Laid[];
}
/**
 * The first message. A link comes before a session, which may be for another channel.
 */
export interface Hello {
  type: "hello";
  link: string | null;
  session: string | null;
  language: string;
  name?: string | null;
  takes_changes?: boolean;
  relayed?: boolean;
  page?: string;
}
export interface Ping {
  type: "ping";
}
export interface Arrange {
  type: "arrange";
  table: number;
  hand: number;
  rows: (string | null)[][];
}
export interface Play {
  id: number;
  table: number;
  type: "play";
  at_move: number;
  move: string;
  sure: boolean;
}
export interface FollowPlan {
  id: number;
  table: number;
  type: "plan";
  at_move: number;
  plan: "declare" | "open" | "pairs" | "all" | "hint";
}
export interface Press {
  id: number;
  table: number;
  type: "start" | "leave lobby" | "leave" | "vote" | "back" | "hint" | "rematch" | "guest" | "call";
}
export interface Resize {
  id: number;
  table: number;
  type: "resize";
  size: number;
}
export interface ChooseSide {
  id: number;
  table: number;
  type: "side";
  side: number;
}
export interface ChooseLevel {
  id: number;
  table: number;
  type: "level";
  level: "easy" | "medium" | "hard";
}
export interface ChoosePreset {
  id: number;
  table: number;
  type: "preset";
  preset: string;
}
export interface Cut {
  id: number;
  table: number;
  type: "cut";
  word: string;
}
export interface Sort {
  id: number;
  table: number;
  type: "sort";
  by: "melds" | "pairs";
}
/**
 * A finished hand's review, or with a step, one moment of it.
 */
export interface LookBack {
  id: number;
  table: number;
  type: "review";
  hand: number;
  step: number | null;
}
export interface Join {
  id: number;
  type: "join";
}
export interface Taught {
  id: number;
  type: "taught";
}
export interface Speak {
  id: number;
  type: "language";
  language: "auto" | "en" | "tr" | "de" | "nl" | "fr" | "ja";
}
/**
 * In the demo: a new table against computer players, at once.
 */
export interface Tour {
  id: number;
  type: "tour";
  preset: string;
}
/**
 * A seat, at a table that has none just now.
 */
export interface Seek {
  id: number;
  table: number;
  type: "seek";
  way: "sit" | "back" | "computer" | "line" | "ask" | "beside" | "none";
}
export interface Lock {
  id: number;
  table: number;
  type: "lock";
  locked: boolean;
}
/**
 * Someone who has asked, by their number, or someone who has played in this server, by their name.
 */
export interface Invite {
  id: number;
  table: number;
  type: "invite";
  who: number | string;
}
export interface VoteOut {
  id: number;
  table: number;
  type: "vote out";
  seat: number | null;
}
export interface ChooseSwitches {
  id: number;
  table: number;
  type: "switches";
  on: string[];
}
/**
 * 0 is no fixed number.
 */
export interface ChooseHands {
  id: number;
  table: number;
  type: "hands";
  hands: number;
}
export interface ChooseRule {
  id: number;
  table: number;
  type: "rule";
  chosen: string;
}
export interface ChoosePace {
  id: number;
  table: number;
  type: "pace";
  seconds: number;
}
export interface PutGuestOut {
  id: number;
  table: number;
  type: "unguest";
  guest: number;
}
export interface PressDaily {
  id: number;
  type: "share" | "today";
  day: number;
}
export interface NextHand {
  id: number;
  table: number;
  type: "next hand";
  hand: number;
}
export interface Prefer {
  id: number;
  type: "prefer";
  settings: Settings;
}
export interface Say {
  id: number;
  table: number;
  type: "say";
  phrase:
    | "hello"
    | "luck"
    | "well played"
    | "congratulations"
    | "thanks"
    | "sorry"
    | "oops"
    | "close"
    | "lucky"
    | "moment"
    | "again"
    | "bye"
    | "tea";
  to: number | null;
}
export interface Mute {
  id: number;
  table: number;
  type: "mute";
  seat: number;
  muted: boolean;
}
/**
 * The messages that follow are about this score pad.
 */
export interface OpenPad {
  id: number;
  type: "pad";
  pad: number;
}
/**
 * A new hand, or with a stamp, a correction. Its key makes a resent one harmless.
 */
export interface WriteHand {
  id: number;
  type: "pad hand";
  number: number;
  stamp: number;
  entry: PadEntry;
  key: string;
}
export interface UndoHand {
  id: number;
  type: "pad undo";
  stamp: number;
}
export interface FinishPad {
  id: number;
  type: "pad finish";
  revision: number;
}
/**
 * A lesson or a drill from its start. With an empty key, the list of them.
 */
export interface OpenPosition {
  id: number;
  type: "position";
  key: string;
}
export interface OpenCoachedHand {
  id: number;
  type: "coached hand";
  game: "classic" | "101";
}
export interface ShareLuck {
  id: number;
  table: number;
  type: "share luck";
}
export interface ClubPage {
  type: "page";
  title: string;
  notes: string[];
  switches: ClubLink[][];
  sections: ClubSection[];
  more: ClubLink[];
  chart: string | null;
  replay: ClubReplay | null;
  is_live: boolean;
  is_for_television: boolean;
  club: string;
  tabs: ClubLink[];
  is_signed_in: boolean;
  language: string;
}
export interface ClubLink {
  label: string;
  path: string;
  is_current: boolean;
}
export interface ClubSection {
  title: string;
  rows: ClubRow[];
  notes: string[];
  empty: string;
  is_standings: boolean;
}
export interface ClubRow {
  title: string;
  mark: string;
  note: string;
  figure: string;
  path: string | null;
  url: string | null;
  at: number | null;
  player: number | null;
  is_mine: boolean;
}
/**
 * One turn of a finished hand.
 */
export interface ClubReplay {
  turn: number;
  last_turn: number;
  title: string;
  told: string[];
  felt: Felt;
  chairs: Chair[];
  racks: ShownRack[];
  may_share: boolean;
  shared: string | null;
}
export interface ClubChart {
  type: "chart";
  times: number[];
  ratings: number[];
}
export interface ClubSessions {
  type: "sessions";
  sessions: ClubSession[];
}
export interface ClubSession {
  server: string;
  token: string;
}
export interface ClubRefusal {
  type: "refusal";
  why: "signed out" | "not found" | "try again";
  text: string;
  sign_in: string | null;
}
