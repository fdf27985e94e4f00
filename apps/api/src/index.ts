export { type Check, examine } from './doctor/examine';
export { configureLog, log, logFault } from './log';
export { type RunningServer, startServer } from './server';
export { keepServing } from './starting/keep-serving';
export { StartError } from './starting/start-error';
export { checkWritable } from './storage/disk';
