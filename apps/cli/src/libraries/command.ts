import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { Libraries, LibraryInfo } from '@benchroom/toolchain';
import { createWords, type Locale } from '@benchroom/words';
import { Command } from 'commander';
import { dataFolder } from '../data-folder';
import { inSystemLanguage, languageOption } from '../language';
import en from './messages/en.json';
import tr from './messages/tr.json';

const words = createWords({ en, tr });
const help = inSystemLanguage(words);

/** A zip's author chooses its name, which must not steer the terminal. */
const label = ({ name, version }: LibraryInfo) => `${name} ${version}`.replace(/\p{Cc}/gu, '').trim();

/** Wraps an action, so that a refusal is printed in the chosen language. */
function action(run: (libraries: Libraries, names: string[], locale: Locale) => Promise<void> | void) {
  return async function (this: Command) {
    const { lang } = this.opts<{ lang: Locale }>();
    const { LibraryError, Toolchain } = await import('@benchroom/toolchain');
    try {
      await run(new Toolchain({ dataFolder: dataFolder() }).libraries, this.args, lang);
    } catch (error) {
      if (!(error instanceof LibraryError)) throw error;
      this.error(error.describe(lang));
    }
  };
}

function list(libraries: Libraries, _names: string[], locale: Locale): void {
  for (const library of libraries.list()) {
    console.log(library.bundled ? words(locale, 'bundled', { library: label(library) }) : label(library));
  }
}

async function add(libraries: Libraries, asked: string[], locale: Locale): Promise<void> {
  const { USUAL_LIBRARIES } = await import('@benchroom/toolchain');
  const zips = asked.filter((name) => /\.zip$/i.test(name));
  const names = asked.length > 0 ? asked.filter((name) => !zips.includes(name)) : USUAL_LIBRARIES;
  const absent = zips.find((file) => !statSync(file, { throwIfNoEntry: false })?.isFile());
  if (absent) librariesCommand.error(words(locale, 'no-file', { file: absent }));

  const report = (added: LibraryInfo[]) => {
    for (const library of added) console.log(words(locale, 'added', { library: label(library) }));
  };
  for (const file of zips) report(await libraries.addZip(await readFile(file)));
  if (names.length === 0) return;
  console.log(words(locale, 'fetching'));
  report(await libraries.add(names));
}

async function remove(libraries: Libraries, names: string[], locale: Locale): Promise<void> {
  for (const library of names) {
    await libraries.remove(library);
    console.log(words(locale, 'removed', { library }));
  }
}

export const librariesCommand: Command = new Command('libraries').description(help('about'));

librariesCommand
  .command('list', { isDefault: true })
  .description(help('about.list'))
  .addOption(languageOption())
  .action(action(list));
librariesCommand
  .command('add')
  .description(help('about.add'))
  .argument('[libraries...]', help('argument.add'))
  .addOption(languageOption())
  .action(action(add));
librariesCommand
  .command('remove')
  .description(help('about.remove'))
  .argument('<libraries...>')
  .addOption(languageOption())
  .action(action(remove));
