import { distance } from 'fastest-levenshtein';

const PREFIX = 'BENCHROOM_';

export const VARIABLES = [
  'PORT',
  'DATABASE_URL',
  'BENCHROOM_DATA',
  'BENCHROOM_URL',
  'BENCHROOM_PROXIES',
  'BENCHROOM_LOG_LEVEL',
  'BENCHROOM_METRICS_TOKEN',
  'BENCHROOM_SECRET',
  'BENCHROOM_PEER_ADDRESS',
  'BENCHROOM_LEASE_SECONDS',
  'BENCHROOM_TOOLCHAIN_CACHE',
] as const;
export type Variable = (typeof VARIABLES)[number];

/** Natural guesses at a name, by how they go on after the prefix. */
const GUESSES: [RegExp, string][] = [
  [/^(DATABASE|DB|POSTGRES)/, 'DATABASE_URL'],
  [/^DATA/, 'BENCHROOM_DATA'],
  [/^PORT$/, 'PORT'],
  [/^(PUBLIC|BASE)_URL$/, 'BENCHROOM_URL'],
  [/^(TRUST|PROXY)/, 'BENCHROOM_PROXIES'],
  [/^METRIC/, 'BENCHROOM_METRICS_TOKEN'],
  [/^SECRET/, 'BENCHROOM_SECRET'],
  [/^PEER/, 'BENCHROOM_PEER_ADDRESS'],
  [/^LEASE/, 'BENCHROOM_LEASE_SECONDS'],
  [/^LOG$/, 'BENCHROOM_LOG_LEVEL'],
  [/^LAN$/, '--lan'],
  [/^HTTPS$/, '--https'],
  [/^CERT$/, '--cert'],
];

/** The test suites' own, and those that Kubernetes makes for a service named benchroom. */
const isOthers = (name: string, value = '') =>
  /^BENCHROOM_(TEST_|FAULTS$|SEED$)|_SERVICE_(HOST|PORT)|_PORT_\d/.test(name) || value.startsWith('tcp://');

function meantBy(name: string): string | undefined {
  const near = VARIABLES.find((known) => known !== 'PORT' && distance(known, name) <= 2);
  if (near ?? !name.startsWith(PREFIX)) return near;
  return GUESSES.find(([pattern]) => pattern.test(name.slice(PREFIX.length)))?.[1];
}

/** The variables that seem to be for Benchroom but are not read, each with what it was likely meant to be. */
export function strayVariables(env: NodeJS.ProcessEnv): { name: string; meant?: string }[] {
  const known: readonly string[] = VARIABLES;
  // Windows reads a name in any case.
  const isRead = (name: string) => known.includes(process.platform === 'win32' ? name.toUpperCase() : name);
  return Object.keys(env)
    .filter((name) => /^BENC?H?_?RO/i.test(name) && !isRead(name) && !isOthers(name, env[name]))
    .map((name) => ({ name, meant: meantBy(name.toUpperCase()) }));
}
