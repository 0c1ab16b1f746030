import { ELSEWHERE, GUILD_ID, MEMBERS } from './guild.js';
import type { Named } from './types.js';

/** Who is in which server now, and who takes direct messages. */
export class People {
  readonly departed = new Set<string>();
  readonly closedToDirect = new Set<string>();

  member(guildId: string | undefined, id: string): Named | undefined {
    const members: readonly Named[] =
      guildId === GUILD_ID ? MEMBERS : guildId === ELSEWHERE.guildId ? ELSEWHERE.members : [];
    return this.departed.has(id) ? undefined : members.find((member) => member.id === id);
  }
}
