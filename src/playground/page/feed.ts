import type { WebSocket } from 'ws';
import type { Discord } from '../discord.js';
import { BOT, EVERYONE_ROLE, MEMBERS } from '../guild.js';

/**
 * Keeps open pages up to date. A page can be any member, so it is sent everyone's private messages
 * and shows only those of the member chosen.
 */
export class Feed {
  private readonly pages = new Set<WebSocket>();

  constructor(
    private readonly discord: Discord,
    private readonly welcome: string,
  ) {
    discord.chat.on('message', (message) => this.broadcast({ event: 'message', message }));
    discord.chat.on('remove', (id) => this.broadcast({ event: 'remove', id }));
    discord.gateway.on('change', () => this.broadcast({ event: 'status', ...this.status() }));
    discord.channels.on('change', () => this.broadcast({ event: 'status', ...this.status() }));
    discord.commands.on('change', () => this.broadcast({ event: 'status', ...this.status() }));
  }

  accept(page: WebSocket): void {
    this.pages.add(page);
    page.on('close', () => this.pages.delete(page));
    const server = {
      bot: { id: BOT.id, name: BOT.global_name },
      members: MEMBERS,
      roles: [{ id: EVERYONE_ROLE.id, name: 'everyone' }],
      welcome: this.welcome,
    };
    page.send(JSON.stringify({ event: 'snapshot', ...server, ...this.status(), messages: this.discord.chat.shown() }));
  }

  private status(): object {
    const { gateway, commands, channels } = this.discord;
    return {
      online: gateway.online,
      channels: channels.list(),
      commands: Object.fromEntries(MEMBERS.map(({ id }) => [id, commands.usableBy(id)])),
    };
  }

  private broadcast(event: object): void {
    for (const page of this.pages) page.send(JSON.stringify(event));
  }
}
