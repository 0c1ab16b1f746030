/** Every chance event in a game goes through this interface, under a name that a player would know. */
export interface Dice {
  /** Rolls one die, from 1 to `sides`. */
  roll(name: string, sides: number): number;
  /** Picks a place, from 0, in a pile of `count` cards. `read` says what the card in a place shows. */
  pick(name: string, count: number, read: (place: number) => string): number;
  /** Says what the last draw meant, for players who check it against the cards. A simulation's dice lack it. */
  explain?(meaning: string): void;
}

/** One draw, as it is stored and shown. */
export interface Draw {
  /** Counts from 1 through the game, with no gaps. */
  number: number;
  name: string;
  sides: number;
  /** From 1 to `sides`: the face of a die, or the place of a card in its pile. */
  value: number;
  /** What the card showed. */
  reading?: string;
  meaning?: string;
}
