import type { FieldPosition, PlayerId, Position } from '../baseball/positions.js';

/** The things whose shape only a ruleset knows. All are plain data, and everyone else passes them along unread. */
export interface Parts {
  card: unknown;
  /** What a club has of its own, such as a batting card for its pitchers. */
  club: unknown;
  park: unknown;
  charts: unknown;
  houseRules: unknown;
  /** The ruleset's own state during a game: the deck, fatigue, a half-resolved play. */
  table: unknown;
}

export type Hand = 'L' | 'R';

/** The same as `pair[hand]`, and several times faster: for every turn at bat. */
export function ofHand<T>(pair: Readonly<Record<Hand, T>>, hand: Hand): T {
  return hand === 'L' ? pair.L : pair.R;
}

/** How much he played in the season that his card describes. */
export interface PlayingTime {
  games: number;
  plateAppearances: number;
  atBats: number;
  starts: number;
  reliefs: number;
  outsPitched: number;
  /** Games at each position. */
  at: Partial<Record<Position, number>>;
  /** How his real managers used him, which the computer follows. Where a card lacks these, it goes by his ratings. */
  timesOnFirst?: number;
  stealTries?: number;
  sacrifices?: number;
  intentionalWalks?: number;
}

export interface Player<P extends Parts = Parts> {
  id: PlayerId;
  name: string;
  /** What a broadcaster calls him. */
  surname: string;
  bats: Hand | 'S';
  throws: Hand;
  time: PlayingTime;
  card: P['card'];
}

export interface Park<P extends Parts = Parts> {
  name: string;
  card: P['park'];
}

export interface Club<P extends Parts = Parts> {
  code: string;
  city: string;
  nickname: string;
  division: string;
  /** Whether its home games had a designated hitter. */
  dh: boolean;
  /** One or two, as #rrggbb, where a league has chosen them. */
  colors?: string[];
  park: Park<P>;
  card: P['club'];
  players: Player<P>[];
}

export interface CardSet<P extends Parts = Parts> {
  name: string;
  /** The id of the ruleset that reads these cards. */
  rules: string;
  /** Whose data the cards were made from; empty for invented players. */
  credit: string;
  clubs: Club<P>[];
}

export function clubName({ city, nickname }: Pick<Club, 'city' | 'nickname'>): string {
  return `${city} ${nickname}`.trim();
}

/** A card in terms that mean the same under any ruleset, for choosing players. */
export interface Scouting {
  /** His weighted on-base average against each arm (about .320 is ordinary); null if he bats only as a pitcher. */
  batting: Record<Hand, number> | null;
  /** From 0, the slowest, to 1. */
  speed: number;
  /** The positions on his card, each from 0, the worst glove, to 1. */
  fielding: Partial<Record<FieldPosition, number>>;
  /**
   * `allowed` is the weighted on-base average of ordinary batters against him. `closing`, where a ruleset rates it,
   * is how long he lasts with a save on the line: from 0, not at all, to 1.
   */
  pitching: { allowed: number; starts: boolean; relieves: boolean; closing?: number } | null;
}

/** What a result on a card comes to, whatever its notation. `chance` is left to a fielder or the park. */
export type Tone = 'homer' | 'hit' | 'walk' | 'chance' | 'strikeout' | 'out';

export interface FaceCell {
  /** Empty for the second result of a split. */
  roll: string;
  result: string;
  tone: Tone;
  /** Its share of the table's rolls, from 0 to 1. */
  share: number;
}

export interface FaceTable {
  title: string;
  /** Three at most. A `heading` is the die that picks the column; without one, the columns read on from each other. */
  columns: { heading?: string; cells: FaceCell[] }[];
}

/** A card as a player reads it: plain text, in the ruleset's printed notation. */
export interface CardFace {
  /** In groups that belong together. */
  ratings: string[][];
  tables: FaceTable[];
}

/** The choice for which a player's ratings are wanted. `pitch` is for the man on the mound, beside his stamina. */
export type Purpose = 'bat' | 'run' | 'pitch' | 'start' | 'relieve' | Exclude<FieldPosition, 'P'>;
