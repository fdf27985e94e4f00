import { statSync } from 'node:fs';
import { createWords } from '@benchroom/words';
import { Command } from 'commander';
import { inSystemLanguage, systemLocale } from '../language';
import { located } from '../located';
import { whereaboutsFor } from '../settings/whereabouts';
import en from './messages/en.json';
import tr from './messages/tr.json';

const say = inSystemLanguage(createWords({ en, tr }));
const when = (at: number) => new Date(at).toLocaleString(systemLocale, { dateStyle: 'medium', timeStyle: 'short' });

async function prepare(command: Command, file = '') {
  const api = await import('@benchroom/api/upkeep');
  const where = await whereaboutsFor(command);
  const explain = (error: unknown): never => {
    if (error instanceof api.BackupError)
      command.error(say(`error.${error.code}`, { file, folder: where.dataFolder, cause: error.values.cause ?? '' }));
    throw error instanceof api.StartError ? command.error(error.in(systemLocale)) : error;
  };
  return { api, where, explain };
}

export const backupCommand = new Command('backup')
  .description(say('backup.about'))
  .argument('[file]', say('backup.file'), '.')
  .action(async (file: string, _options: unknown, command: Command) => {
    const { api, where, explain } = await prepare(command, file);
    const path = await api.takeBackup(where, located(file)).catch(explain);
    const megabytes = (statSync(path).size / 1e6).toLocaleString(systemLocale, { maximumSignificantDigits: 2 });
    console.log(`${say('backup.done', { megabytes })}\n\n  ${path}\n\n${say('backup.care')}`);
  });

export const restoreCommand = new Command('restore')
  .description(say('restore.about'))
  .argument('[file]', say('restore.file'))
  .option('--exact', say('restore.exact'))
  .action(async (file: string | undefined, options: { exact?: boolean }, command: Command) => {
    const { api, where, explain } = await prepare(command, file);
    if (!file) {
      const kept = api.keptBackups(where.dataFolder).map(({ at, path }) => `  ${when(at)}  ${path}`);
      return command.error(kept.length > 0 ? [say('restore.which'), ...kept].join('\n') : say('restore.none'));
    }
    const { at, replaced, erased } = await api.restoreBackup(where, located(file), options).catch(explain);
    console.log(say('restore.done', { when: when(at) }));
    console.log(erased ? say('restore.kept', erased) : say('restore.back'));
    if (replaced) console.log(`${say('restore.replaced')}\n\n  ${replaced}\n`);
  });
