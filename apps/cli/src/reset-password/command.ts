import { createWords } from '@benchroom/words';
import { Command } from 'commander';
import { inSystemLanguage, systemLocale } from '../language';
import { whereaboutsFor } from '../settings/whereabouts';
import en from './messages/en.json';
import tr from './messages/tr.json';

const say = inSystemLanguage(createWords({ en, tr }));

export const resetPasswordCommand = new Command('reset-password')
  .description(say('about'))
  .argument('[email]', say('email'))
  .action(async (email: string | undefined, _options: unknown, command: Command) => {
    const where = await whereaboutsFor(command);
    const { resetPassword, StartError } = await import('@benchroom/api/upkeep');
    const reset = await resetPassword(where, email ?? '').catch((error: unknown) => {
      throw error instanceof StartError ? command.error(error.in(systemLocale)) : error;
    });
    if (typeof reset === 'string') return command.error(say(reset, { folder: where.dataFolder }));
    if ('password' in reset) return console.log(`${say('done', reset)}\n\n  ${reset.password}\n\n${say('next')}`);
    if (reset.emails.length === 0) return command.error(say('no_accounts'));
    const list = reset.emails.map((one) => `  ${one}`);
    command.error([email ? say('unknown', { email }) : say('which'), ...list].join('\n'));
  });
