import {
  type AutocompleteInteraction,
  ComponentType,
  type Interaction,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  type RepliableInteraction,
} from 'discord.js';
import type { Logger } from 'pino';
import { type App, type Caller, Refused } from '../app/app.js';
import { InputError } from '../formats/input-error.js';
import { type Message, MOST_CHOICES, say } from '../views/message.js';
import { refusalView } from '../views/refusal.js';
import { clip } from '../views/words.js';
import type { Answer, Command, Suggestion } from './command.js';
import type { Darkroom } from './darkroom.js';
import { Responder } from './respond.js';
import type { Sweeper } from './sweeper.js';
import { answerTap } from './taps.js';

const FAULT =
  'Something went wrong on our side, and nothing was changed. Try again; if it keeps happening, ask the host to look in the log.';

export interface Routes {
  app: App;
  commands: readonly Command[];
  log: Logger;
  sweeper: Sweeper;
  darkroom: Darkroom;
  apiUrl?: string;
  /** Why a channel's posts are not getting through, if they are not. */
  troubleIn(channelId: string): string | null;
}

/** Does an interaction's work, then answers it. The work is committed whether or not the answer gets through. */
export async function route(routes: Routes, interaction: Interaction): Promise<void> {
  if (interaction.isAutocomplete()) return interaction.respond(suggestionsFor(routes, interaction));
  if (!interaction.isRepliable()) return undefined;
  const answer = answerFor(routes, interaction);
  const trouble = interaction.channelId && routes.troubleIn(interaction.channelId);
  if ('spent' in answer && interaction.isMessageComponent())
    routes.sweeper.forget(interaction.channelId, interaction.message.id);
  const responder = new Responder(interaction, routes.darkroom, (error) => excuseFor(routes, interaction, error));
  await responder.respond(answer);
  if (trouble && !('form' in answer)) await responder.followUp(say(trouble));
}

function callerOf({ guildId, channelId, user, id, memberPermissions }: Interaction): Caller {
  if (!guildId || !channelId) throw new Refused('Dugout plays in servers. Use this in a channel of one.');
  return {
    guildId,
    channelId,
    userId: user.id,
    interactionId: id,
    isAdmin: memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
  };
}

function suggestionsFor({ app, commands, log }: Routes, interaction: AutocompleteInteraction): Suggestion[] {
  try {
    const { options } = interaction;
    const { name: option, value: typed } = options.getFocused(true);
    const command = commands.find(({ definition }) => definition.name === interaction.commandName);
    const suggestions = command?.suggest?.({ app, caller: callerOf(interaction), options, option, typed }) ?? [];
    return suggestions
      .filter(({ value }) => value.length <= 100)
      .slice(0, MOST_CHOICES)
      .map(({ name, value }) => ({ name: clip(name, 100), value }));
  } catch (error) {
    // He learns the cause when he sends the command.
    if (!(error instanceof Refused)) log.error({ err: error, command: interaction.commandName }, 'Autocomplete failed');
    return [];
  }
}

function answerFor(routes: Routes, interaction: RepliableInteraction): Answer {
  const { app, commands, apiUrl } = routes;
  try {
    const caller = callerOf(interaction);
    if (interaction.isChatInputCommand()) {
      const command = commands.find(({ definition }) => definition.name === interaction.commandName);
      const reply = command?.run({
        app,
        caller,
        options: interaction.options,
        botId: interaction.client.user.id,
        apiUrl,
      });
      if (reply) return 'later' in reply ? reply : { reply };
    } else if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
      const request = { app, caller, id: interaction.customId, value: givenValue(interaction) };
      for (const command of commands) {
        const answer = command.answer?.(request);
        if (answer) return answer;
      }
      return answerTap(app, caller, request.id, request.value);
    }
    throw new Refused('That command is no longer there. /help lists those that are.');
  } catch (error) {
    return { reply: excuseFor(routes, interaction, error) };
  }
}

function excuseFor({ log }: Routes, { user, channelId }: Interaction, error: unknown): Message {
  if (error instanceof Refused) return refusalView(error, user.id);
  log.error({ err: error, channel: channelId }, 'An interaction failed');
  return say(
    error instanceof InputError
      ? "One of the host's chart or card files has a fault, so nothing was changed. The log names it."
      : FAULT,
  );
}

function givenValue(interaction: MessageComponentInteraction | ModalSubmitInteraction): string | undefined {
  if (interaction.isStringSelectMenu()) return interaction.values[0];
  const input = interaction.isModalSubmit() ? interaction.fields.fields.first() : undefined;
  return input?.type === ComponentType.TextInput ? input.value : undefined;
}
