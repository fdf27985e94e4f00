export { BenchSession } from './bench-session';
export type { SharedCode } from './code-link';
export type { Dropped, Partner, SessionView } from './view';
