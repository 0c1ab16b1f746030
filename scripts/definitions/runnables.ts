import { ApplicationCommandOptionType } from 'discord.js';

const { Subcommand, SubcommandGroup } = ApplicationCommandOptionType;

/** Each slash command as it is typed, such as `/game start`, with its own options. */
export function runnables(definitions, prefix = '/') {
  return definitions.flatMap(({ name, description, options = [] }) =>
    options.some(({ type }) => type === Subcommand || type === SubcommandGroup)
      ? runnables(options, `${prefix}${name} `)
      : [{ name: prefix + name, description, options }],
  );
}
