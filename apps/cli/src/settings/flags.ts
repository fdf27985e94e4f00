import { Command } from 'commander';
import { say } from './words';

export interface Flags {
  port?: string;
  lan?: boolean;
  publicUrl?: string;
  proxies?: string;
  https?: boolean;
  cert?: string;
  key?: string;
  logLevel?: string;
  demo?: boolean;
}

/** A command that takes the server's flags. `readSettings` checks them, together with the variables. */
export const serverCommand = (name: string) =>
  new Command(name)
    .option('--port <number>', say('flag.port'))
    .option('--lan', say('flag.lan'))
    .option('--public-url <url>', say('flag.publicUrl'))
    .option('--proxies <addresses>', say('flag.proxies'))
    .option('--https', say('flag.https'))
    .option('--cert <file>', say('flag.cert'))
    .option('--key <file>', say('flag.key'))
    .option('--log-level <level>', say('flag.logLevel'))
    .option('--demo', say('flag.demo'))
    .addHelpText('after', `\n${say('variables')}`);
