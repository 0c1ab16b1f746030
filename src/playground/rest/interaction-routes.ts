import type { Discord } from '../discord.js';
import { refuse } from '../errors.js';
import { APPLICATION_ID } from '../guild.js';
import type { Interaction } from '../interaction.js';
import { messagePayload } from '../message-payload.js';
import { CallbackType, Flag } from '../protocol.js';
import { type RestRequest, type Route, route } from './route.js';

const MESSAGE_PATH = '/webhooks/:application/:token/messages/:message';

export function interactionRoutes({ interactions }: Discord): Route[] {
  function callback({ param, query, body, uploads }: RestRequest): object | undefined {
    const interaction = interactions.find(param('token'));
    if (interaction?.id !== param('id')) refuse('unknownInteraction');
    const { type, message } = interaction.respond(body, uploads);
    if (query.get('with_response') !== 'true') return undefined;
    const aboutMessage = message && {
      response_message_id: message.id,
      response_message_loading: Boolean(message.flags & Flag.loading),
      response_message_ephemeral: Boolean(message.flags & Flag.ephemeral),
    };
    const hasMessage = message && type !== CallbackType.defer;
    return {
      interaction: { id: interaction.id, type: interaction.action.type, ...aboutMessage },
      resource: hasMessage ? { type, message: messagePayload(message) } : { type },
    };
  }

  function webhook({ param }: RestRequest): Interaction {
    if (param('application') !== APPLICATION_ID) refuse('unknownWebhook');
    const interaction = interactions.find(param('token')) ?? refuse('invalidWebhookToken');
    interaction.checkToken();
    return interaction;
  }

  return [
    route('POST', '/interactions/:id/:token/callback', callback),
    route('POST', '/webhooks/:application/:token', (request) =>
      messagePayload(webhook(request).followUp(request.body, request.uploads)),
    ),
    route('GET', MESSAGE_PATH, (request) => messagePayload(webhook(request).message(request.param('message')))),
    route('PATCH', MESSAGE_PATH, (request) =>
      messagePayload(webhook(request).edit(request.param('message'), request.body, request.uploads)),
    ),
    route('DELETE', MESSAGE_PATH, (request) => webhook(request).delete(request.param('message'))),
  ];
}
