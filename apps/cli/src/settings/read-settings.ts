import { existsSync } from 'node:fs';
import { hasEmbedded, LOG_LEVELS, type LogLevel, readRange, type Settings } from '@benchroom/api/upkeep';
import type { Locale } from '@benchroom/words';
import { dataFolder } from '../data-folder';
import { located } from '../located';
import type { Flags } from './flags';
import { strayVariables, type Variable } from './variables';
import { type Say, words } from './words';

const DEFAULT_PORT = 4280;
const SHORTEST_SECRET = 32;

const wholeNumber = (least: number, most: number) => (text: string) =>
  /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined;

/** Each gives the setting, or nothing if the text is no such setting. */
const READERS = {
  port: wholeNumber(0, 65535),
  lease: wholeNumber(1, 60),
  // The others connect to it, so "every address" will not do.
  peer(text: string) {
    const [, host = '0.0.0.0', port = ''] = /^([\w.-]+|\[[\da-f:.]+\]):(\d+)$/i.exec(text) ?? [];
    return !['0.0.0.0', '[::]'].includes(host) && wholeNumber(0, 65535)(port) !== undefined ? text : undefined;
  },
  url(text: string) {
    const url = URL.parse(text);
    return url && /^https?:$/.test(url.protocol) && url.pathname === '/' ? url.origin : undefined;
  },
  proxies(text: string) {
    const entries = text.split(/[\s,]+/).filter(Boolean);
    return entries.length > 0 && entries.every(readRange) ? entries : undefined;
  },
  // A socket's URL may have a user and no host.
  database: (text: string) =>
    /^(\/|socket:)/.test(text) || (/^(postgres(ql)?|pg):\/\//.test(text) && URL.canParse(text.replace('@/', '@host/')))
      ? text
      : undefined,
  // Only a shell turns ~ into the home folder.
  folder: (text: string) => (text.startsWith('~') && !existsSync(text) ? undefined : text),
  level: (text: string) => LOG_LEVELS.find((level) => level === text.toLowerCase()),
  secret: (text: string) => (/^[!-~]+$/.test(text) && text.length >= SHORTEST_SECRET ? text : undefined),
};
type Kind = keyof typeof READERS;

/** Reads one setting at a time, and collects what is wrong so that all of it can be told at once. */
class Reading {
  readonly problems: string[] = [];
  readonly notices: string[] = [];
  readonly say: Say;

  constructor(
    readonly env: NodeJS.ProcessEnv,
    locale: Locale,
  ) {
    this.say = (key, values) => words(locale, key, values);
    for (const { name, meant } of strayVariables(env)) {
      if (meant) this.problems.push(this.say('misspelt', { name, meant }));
      else this.notices.push(this.say('unknown', { name }));
    }
  }

  /** A flag goes before its variable. No message quotes a value, which may hold a password. */
  read<K extends Kind>(kind: K, variable: Variable, flag?: Record<string, string | undefined>) {
    const given = Object.entries(flag ?? {}).find(([, value]) => value !== undefined);
    const [name, text] = given ?? [variable, this.env[variable]];
    if (text === undefined) return;
    const value = text.trim() === '' ? undefined : READERS[kind](text.trim());
    const wanted = this.say(`wanted.${kind satisfies Kind}`, { least: SHORTEST_SECRET, levels: LOG_LEVELS.join(', ') });
    if (value === undefined) this.problems.push(this.say(text.trim() ? 'wrong' : 'empty', { name, wanted }));
    return value as ReturnType<(typeof READERS)[K]>;
  }

  whereabouts() {
    this.read('folder', 'BENCHROOM_DATA');
    const folder = dataFolder(this.env);
    // An empty URL must not begin a second school beside the real one. Where a school is, it can mean nothing else.
    const isEmbedded = this.env.DATABASE_URL === '' && hasEmbedded(folder);
    return { dataFolder: folder, databaseUrl: isEmbedded ? undefined : this.read('database', 'DATABASE_URL') };
  }
}

/** Which school a command works on. */
export function readWhereabouts(env: NodeJS.ProcessEnv, locale: Locale) {
  const reading = new Reading(env, locale);
  return { where: reading.whereabouts(), problems: reading.problems };
}

/** The server's settings. They are of use only if there are no problems. */
export function readSettings(flags: Flags, env: NodeJS.ProcessEnv, locale: Locale) {
  const reading = new Reading(env, locale);
  const { problems, notices, say } = reading;
  const { cert, key } = flags;
  const own = cert && key ? { cert: located(cert), key: located(key) } : undefined;
  const settings: Settings = {
    ...reading.whereabouts(),
    port: reading.read('port', 'PORT', { '--port': flags.port }) ?? DEFAULT_PORT,
    publicUrl: reading.read('url', 'BENCHROOM_URL', { '--public-url': flags.publicUrl }),
    proxies: reading.read('proxies', 'BENCHROOM_PROXIES', { '--proxies': flags.proxies }),
    metricsToken: reading.read('secret', 'BENCHROOM_METRICS_TOKEN'),
    secret: reading.read('secret', 'BENCHROOM_SECRET'),
    peerAddress: reading.read('peer', 'BENCHROOM_PEER_ADDRESS'),
    leaseSeconds: reading.read('lease', 'BENCHROOM_LEASE_SECONDS'),
    toolchain: { cacheFolder: reading.read('folder', 'BENCHROOM_TOOLCHAIN_CACHE') },
    https: own || flags.https ? { own } : undefined,
    lan: flags.lan,
    demo: flags.demo,
  };
  const logLevel: LogLevel | undefined = reading.read('level', 'BENCHROOM_LOG_LEVEL', {
    '--log-level': flags.logLevel,
  });
  if (!own && (cert ?? key) !== undefined) problems.push(say('half_certificate'));
  if (settings.proxies && (flags.publicUrl ?? env.BENCHROOM_URL) === undefined) problems.push(say('proxies_need_url'));
  return { settings, logLevel, problems, notices };
}
