import type { RunningServer } from '@benchroom/api';
import { createWords, type Values } from '@benchroom/words';
import { Command, InvalidArgumentError, Option } from 'commander';
import { dataFolder } from '../data-folder';
import { systemLocale } from '../language';
import { located } from '../located';
import en from './messages/en.json';
import tr from './messages/tr.json';

const words = createWords({ en, tr });
const say = (key: keyof typeof en, values?: Values) => words(systemLocale, key, values);

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError(say('bad_port'));
  return Number(text);
}

function parseOrigin(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.pathname !== '/') throw new InvalidArgumentError(say('bad_url'));
  return url.origin;
}

interface TlsOptions {
  https?: boolean;
  cert?: string;
  key?: string;
}
type Options = TlsOptions & { port: number; lan?: boolean; publicUrl?: string; demo?: boolean };

function httpsOf({ https, cert, key }: TlsOptions, command: Command) {
  if (cert && key) return { own: { cert: located(cert), key: located(key) } };
  if (cert ?? key) command.error(say('half_certificate'));
  return https ? {} : undefined;
}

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

function stopOnSignal(server: Pick<RunningServer, 'close'>): void {
  let stopping: Promise<void> | undefined;
  // npm passes Ctrl-C on, so it may arrive twice.
  const stop = () => {
    if (!stopping) console.log(say('stopping'));
    stopping ??= server.close().then(() => process.exit(0));
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

export const serveCommand = new Command('serve')
  .description(say('about'))
  .addOption(new Option('--port <number>', say('option.port')).env('PORT').default(4280).argParser(parsePort))
  .option('--lan', say('option.lan'))
  .addOption(new Option('--public-url <url>', say('option.publicUrl')).env('BENCHROOM_URL').argParser(parseOrigin))
  .addOption(
    new Option('--proxies <addresses>', say('option.proxies'))
      .env('BENCHROOM_PROXIES')
      .argParser((text) => text.split(/\s*,\s*/)),
  )
  .option('--https', say('option.https'))
  .option('--cert <file>', say('option.cert'))
  .option('--key <file>', say('option.key'))
  .option('--demo', say('option.demo'))
  .action(async ({ https, cert, key, ...options }: Options, command: Command) => {
    const settings = {
      ...options,
      https: httpsOf({ https, cert, key }, command),
      dataFolder: dataFolder(),
      databaseUrl: process.env.DATABASE_URL,
    };
    console.log(say('starting', { folder: settings.dataFolder }));
    const { keepServing, StartError } = await import('@benchroom/api');
    const server = await keepServing(settings, {
      started(running) {
        announce(running);
        followCompiler(running);
      },
      steppingAside: () => console.log(say('restoring')),
      failed: (error) =>
        console.error(say('not_back', { cause: error instanceof StartError ? error.message : error.name })),
    }).catch((error: unknown) => {
      throw error instanceof StartError ? command.error(error.message) : error;
    });
    stopOnSignal(server);
  });
