import type { Locale } from '@benchroom/words';
import type { Settings } from '../settings';
import { StartError } from '../starting/start-error';
import { checkCompiler } from './compiler';
import { checkBackup, checkDatabase } from './database';
import { type Finding, found, type State } from './finding';
import { checkDataFolder, checkNode } from './machine';
import { checkCertificate, checkPort, checkPublicAddress } from './network';

function checksFor(settings: Settings) {
  const { compiler, sandbox } = checkCompiler(settings);
  return {
    node: checkNode,
    data: () => checkDataFolder(settings),
    database: () => checkDatabase(settings),
    backup: () => checkBackup(settings),
    server: () => checkPort(settings),
    compiler,
    sandbox,
    certificate: () => checkCertificate(settings),
    address: () => checkPublicAddress(settings),
  };
}

export interface Check {
  check: 'settings' | keyof ReturnType<typeof checksFor>;
  state: State;
  message: string;
}

async function run(check: () => Finding | Promise<Finding>): Promise<Finding> {
  try {
    return await check();
  } catch (error) {
    if (error instanceof StartError) return { state: 'failed', in: (locale) => error.in(locale) };
    return found('failed', 'unchecked', { cause: (error as Error).message });
  }
}

/** Looks at all that a server with these settings needs, whether or not it is running, and changes nothing. */
export async function examine(settings: Settings, locale: Locale): Promise<Check[]> {
  const checks: Check[] = [];
  // In turn: the embedded database blocks the thread, and a probe beside it would run out of time.
  for (const [name, check] of Object.entries(checksFor(settings))) {
    const finding = await run(check);
    checks.push({ check: name as Check['check'], state: finding.state, message: finding.in(locale) });
  }
  return checks;
}
