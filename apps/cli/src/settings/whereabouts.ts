import type { Command } from 'commander';
import { systemLocale } from '../language';

/** The school that the environment names. A slip there ends the command, which would else work on another school. */
export async function whereaboutsFor(command: Command) {
  const { readWhereabouts } = await import('./read-settings');
  const { where, problems } = readWhereabouts(process.env, systemLocale);
  return problems.length > 0 ? command.error(problems.join('\n')) : where;
}
