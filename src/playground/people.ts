import type { Guild } from './guild.js';
import type { Named } from './types.js';

/** Who is in which server now, and who takes direct messages. */
export class People {
  readonly departed = new Set<string>();
  readonly closedToDirect = new Set<string>();

  constructor(readonly guilds: readonly Guild[]) {}

  member(guildId: string | undefined, id: string): Named | undefined {
    const members = this.guilds.find((guild) => guild.id === guildId)?.members ?? [];
    return this.departed.has(id) ? undefined : members.find((member) => member.id === id);
  }
}
