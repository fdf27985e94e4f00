import { setFlagsFromString } from 'node:v8';
import type { RunningServer } from '@benchroom/api';
import { createWords } from '@benchroom/words';
import type { Command } from 'commander';
import { inSystemLanguage, systemLocale } from '../language';
import { type Flags, serverCommand } from '../settings/flags';
import en from './messages/en.json';
import tr from './messages/tr.json';

const say = inSystemLanguage(createWords({ en, tr }));

function announce({ url, setupUrl, demo, room, authority }: RunningServer): void {
  console.log(`\n${say('running', { url })}`);
  const { open, addresses } = room.status;
  if (open && addresses[0]) console.log(say('open', { url: addresses[0] }));
  if (authority) console.log(`\n${say('authority')}\n\n  ${authority.file}\n  SHA-256 ${authority.fingerprint}`);
  if (authority && addresses.length === 0) console.log(`\n${say('no_private_address')}`);
  if (setupUrl) console.log(`\n${say('setup')}\n\n  ${setupUrl}\n`);
  if (demo) console.log(`\n${say('demo')}\n\n  ${demo.teacherUrl}\n`);
}

/** Prints the compiler's progress, one line a second at most, and always how it ended. */
function followCompiler({ compiler, signals }: RunningServer): void {
  let last = { detail: '', at: 0 };
  const print = () => {
    const { state, detail } = compiler.status(systemLocale);
    if (detail === last.detail || (state === 'installing' && Date.now() - last.at < 1000)) return;
    last = { detail, at: Date.now() };
    console.log(detail);
  };
  signals.on('server', print);
  print();
}

function stopOnSignal(close: () => Promise<void>): void {
  let stopping: Promise<void> | undefined;
  // npm passes Ctrl-C on, so it may arrive twice.
  const stop = () => void (stopping ??= close().then(() => process.exit(0)));
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

/** Standard output speaks to the person who started it, and standard error is the log. */
async function serve(flags: Flags, command: Command): Promise<void> {
  // On busy cores, a collection that waits for its helper threads holds up every edit.
  setFlagsFromString('--no-parallel-scavenge');
  // Left to itself, V8 lets the heap grow by a tenth, with a full collection every few seconds, or else fourfold.
  setFlagsFromString('--heap-growing-percent=100');
  const { readSettings } = await import('../settings/read-settings');
  const { checkWritable, configureLog, keepServing, log, logFault, StartError } = await import('@benchroom/api');
  const { settings, logLevel, problems, notices } = readSettings(flags, process.env, systemLocale);
  if (problems.length > 0) command.error(problems.join('\n'));
  for (const line of [...notices, say('starting', { folder: settings.dataFolder })]) console.log(line);
  // At a terminal the log is quiet, so that the set-up link stays in sight.
  const isWatched = process.stderr.isTTY;
  await configureLog(logLevel ?? (isWatched ? 'warn' : 'info'), isWatched);
  try {
    checkWritable(settings.dataFolder);
    const server = await keepServing(settings, {
      started(running) {
        log.info({ port: running.room.port, database: settings.databaseUrl ? 'postgres' : 'embedded' }, 'started');
        announce(running);
        followCompiler(running);
      },
      steppingAside() {
        log.info('stepping aside for a restore');
        console.log(say('restoring'));
      },
      failed(error) {
        logFault(error);
        console.log(say('not_back', { cause: error instanceof StartError ? error.in(systemLocale) : error.name }));
      },
    });
    stopOnSignal(() => {
      log.info('stopping');
      console.log(say('stopping'));
      return server.close();
    });
  } catch (error) {
    throw error instanceof StartError ? command.error(error.in(systemLocale)) : error;
  }
  // Node would print the fault's message, which may quote a student.
  process.on('uncaughtException', (error) => {
    logFault(error);
    log.fatal('ended by a fault');
    process.exit(1);
  });
}

export const serveCommand = serverCommand('serve').description(say('about')).action(serve);
