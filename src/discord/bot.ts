import { once } from 'node:events';
import { setImmediate as breathe } from 'node:timers/promises';
import { Cron } from 'croner';
import {
  Client,
  DiscordAPIError,
  DiscordjsErrorCodes,
  Events,
  GatewayIntentBits,
  OAuth2Scopes,
  PermissionFlagsBits,
  Status,
} from 'discord.js';
import type { Logger } from 'pino';
import type { App } from '../app/app.js';
import { tickLeagues } from '../app/league/progress.js';
import { resumeClocks, tick } from '../app/timers.js';
import { InputError } from '../formats/input-error.js';
import type { Command } from './command.js';
import { Courier } from './courier.js';
import { Darkroom } from './darkroom.js';
import { registerCommands } from './register.js';
import { route } from './router.js';
import { Sweeper } from './sweeper.js';

const PERMISSIONS = [
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.EmbedLinks,
  PermissionFlagsBits.AttachFiles,
  PermissionFlagsBits.ReadMessageHistory,
  PermissionFlagsBits.CreatePublicThreads,
  PermissionFlagsBits.SendMessagesInThreads,
];

/** Timers run each minute. A longer silence than this means that the machine was asleep or cut off. */
const LONGEST_SILENCE = 150_000;

export interface BotOptions {
  app: App;
  commands: readonly Command[];
  log: Logger;
  token: string;
  apiUrl?: string;
  guildId?: string;
  /** Whether messages carry their pictures. They do unless this is false. */
  pictures?: boolean;
}

export interface Bot {
  name: string;
  inviteUrl: string;
  /** Runs the timers now, as happens each minute. */
  tick(): void;
  /** Resolves when every interaction has been answered and nothing is being sent. */
  idle(): Promise<void>;
  stop(): Promise<void>;
}

export async function startBot(options: BotOptions): Promise<Bot> {
  const { app, commands, log, token, apiUrl, guildId } = options;
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: apiUrl ? { api: apiUrl } : {} });
  client.on(Events.Error, (error) => log.error({ err: error }, 'The Discord client failed'));
  client.on(Events.ShardError, (error) => log.warn({ err: error }, 'The gateway connection failed'));
  try {
    const [[ready]] = await Promise.all([
      once(client, Events.ClientReady) as Promise<[Client<true>]>,
      client.login(token),
    ]);
    resumeClocks(app);
    const bot = serve(ready, options);
    await registerCommands(client.rest, ready.application.id, commands, guildId).then(
      (changed) => changed && log.info('Registered the slash commands'),
      (error: unknown) => bot.stop().then(() => Promise.reject(explain(error, bot.inviteUrl))),
    );
    return bot;
  } catch (error) {
    await client.destroy();
    throw error instanceof InputError ? error : explain(error);
  }
}

function explain(error: unknown, inviteUrl?: string): InputError {
  const { code, message, cause } = error as Error & { code?: unknown };
  if (code === DiscordjsErrorCodes.TokenInvalid) {
    return new InputError(
      "Discord does not accept DISCORD_TOKEN. Reset the token on the Bot page of your application in Discord's developer portal, and put the new one in .env.",
    );
  }
  if (inviteUrl && error instanceof DiscordAPIError && error.status !== 400) {
    return new InputError(
      `The commands could not be registered (${message}). If DISCORD_GUILD_ID is set, check it, and invite the bot to that server: ${inviteUrl}`,
    );
  }
  return new InputError(
    `Discord could not be reached: ${(cause as Error | undefined)?.message || message || code}. Check the network, and DISCORD_API_URL if it is set.`,
  );
}

function serve(client: Client<true>, { app, commands, log, apiUrl, pictures = true }: BotOptions): Bot {
  const sweeper = new Sweeper(app, client.rest, log);
  const darkroom = new Darkroom(pictures, log);
  const mayAttach = (channelId: string): boolean => {
    const channel = client.channels.cache.get(channelId);
    if (!channel || channel.isDMBased()) return true;
    return channel.permissionsFor(client.user)?.has(PermissionFlagsBits.AttachFiles) ?? true;
  };
  const courier = new Courier(app, client.rest, client.user.id, log, sweeper, darkroom, mayAttach);
  const routes = {
    app,
    commands,
    log,
    sweeper,
    darkroom,
    apiUrl,
    troubleIn: (channelId: string): string | null => courier.troubleIn(channelId),
  };
  const answering = new Set<Promise<void>>();
  let isStopped = false;
  /** A league that is catching up plays a few games at a time, with commands answered in between. */
  const runLeagues = async (): Promise<void> => {
    while (!isStopped && tickLeagues(app, (error) => log.error({ err: error }, "A league's timer failed"))) {
      courier.deliver();
      await breathe();
    }
    courier.deliver();
  };
  let leagues: Promise<void> | undefined;
  const wakeLeagues = (): void => {
    leagues ??= runLeagues()
      .catch((error: unknown) => log.error({ err: error }, 'The leagues could not be read'))
      .finally(() => {
        leagues = undefined;
      });
  };
  client.on(Events.InteractionCreate, (interaction) => {
    const answered = route(routes, interaction)
      .catch((error: unknown) =>
        log.warn({ err: error, channel: interaction.channelId }, 'An interaction could not be answered'),
      )
      // After the answer, so that a private receipt sits above the post that it led to.
      .then(() => {
        if (interaction.isAutocomplete()) return;
        courier.deliver(interaction.channelId);
        wakeLeagues();
      })
      .catch((error: unknown) => log.error({ err: error }, 'The outbox could not be read'))
      .finally(() => answering.delete(answered));
    answering.add(answered);
  });

  const runTimers = (): void => {
    tick(app, (error) => log.error({ err: error }, 'A timer failed'));
    courier.deliver();
    wakeLeagues();
  };
  let lastHeard = Date.now();
  const timers = new Cron('* * * * *', { catch: (error) => log.error({ err: error }, 'The timers failed') }, () => {
    if (!client.ws.shards.every(({ status }) => status === Status.Ready)) return;
    if (Date.now() - lastHeard > LONGEST_SILENCE) resumeClocks(app);
    lastHeard = Date.now();
    runTimers();
    app.library.readAhead();
  });
  courier.deliver();

  return {
    name: client.user.tag,
    inviteUrl: client.generateInvite({
      scopes: [OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands],
      permissions: PERMISSIONS,
    }),
    tick: runTimers,
    async idle() {
      await Promise.all(answering);
      await leagues;
      await courier.idle();
    },
    async stop() {
      isStopped = true;
      timers.stop();
      client.removeAllListeners(Events.InteractionCreate);
      await Promise.all(answering);
      await leagues;
      await courier.stop();
      await client.destroy();
    },
  };
}
