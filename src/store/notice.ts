/** The bot's word about its own deliveries. `game` is a game's id, and `tell` the members to ping. */
export type Notice = { type: 'notice'; guildId: string; tell: string[] } & (
  | StallNotice
  | { about: 'left'; game: number; managerId: string; team: string; inLeague: boolean }
  | { about: 'moved'; game: number; by: string; to: string }
);

export interface StallNotice {
  about: 'stall';
  channelId: string;
  /** The game in progress there, and the name of the league whose own channel it is. */
  game: number | null;
  league: string | null;
  /** The channels that are left to say it in, should this one fail too. */
  places: string[];
}
