/** The look-ups that can be shown to a channel. Nothing private can be named in these terms. */
export type LookUp =
  | { of: 'box'; gameId: number }
  | { of: 'scorebook' | 'log'; gameId: number; page: number }
  | { of: 'card'; rules: string; key: string }
  /** `team` is a place in the league's list, or -1. */
  | { of: 'sheet'; seasonId: number; name: string; team: number; page: number; player?: string };

/** A look-up that a member has shared. It is drawn afresh at delivery, and never copied from his screen. */
export interface SharedPost {
  type: 'shared';
  guildId: string;
  channelId: string;
  by: string;
  lookUp: LookUp;
}
