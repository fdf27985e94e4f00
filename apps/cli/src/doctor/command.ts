import type { Check } from '@benchroom/api';
import { createWords, type Locale } from '@benchroom/words';
import { languageOption, systemLocale } from '../language';
import { type Flags, serverCommand } from '../settings/flags';
import en from './messages/en.json';
import tr from './messages/tr.json';

const say = createWords({ en, tr });

const EXIT = { sound: 0, failed: 1, badSettings: 2 };

function print(checks: Check[], locale: Locale): void {
  const rows = checks.map(({ check, state, message }) => ({
    state: say(locale, `state.${state}`),
    name: say(locale, `check.${check}`),
    message,
  }));
  const widest = (column: 'state' | 'name') => Math.max(...rows.map((row) => row[column].length));
  for (const { state, name, message } of rows)
    console.log(`${state.padEnd(widest('state'))}  ${name.padEnd(widest('name'))}  ${message}`);
  const count = (state: Check['state']) => checks.filter((check) => check.state === state).length;
  console.log(`\n${say(locale, 'tally', { failed: count('failed'), warnings: count('warning') })}`);
}

export const doctorCommand = serverCommand('doctor')
  .description(say(systemLocale, 'about'))
  .option('--json', say(systemLocale, 'json'))
  .addOption(languageOption())
  .action(async ({ json, lang, ...flags }: Flags & { json?: boolean; lang: Locale }) => {
    const { readSettings } = await import('../settings/read-settings');
    const { examine } = await import('@benchroom/api');
    const { settings, problems, notices } = readSettings(flags, process.env, lang);
    const told = (state: Check['state']) => (message: string) => ({ check: 'settings' as const, state, message });
    const checks: Check[] = [...problems.map(told('failed')), ...notices.map(told('warning'))];
    if (checks.length === 0) checks.push(told('ok')(say(lang, 'settings')));
    // With a wrong setting, the rest would be about some other server.
    if (problems.length === 0) checks.push(...(await examine(settings, lang)));
    const ok = checks.every(({ state }) => state !== 'failed');
    if (json) console.log(JSON.stringify({ ok, checks }));
    else print(checks, lang);
    process.exitCode = problems.length > 0 ? EXIT.badSettings : ok ? EXIT.sound : EXIT.failed;
  });
