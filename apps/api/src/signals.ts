import { EventEmitter } from 'node:events';
import { Injectable } from '@nestjs/common';
import type { Entry } from './benches/entry';
import type { LiveBench } from './benches/live-bench';

/** Tells the views what has changed, so that no feature needs to know who is looking. */
@Injectable()
export class Signals extends EventEmitter<{
  /** An entry was committed. */
  entry: [bench: LiveBench, entry: Entry];
  /** Something that the bench's state shows has changed. */
  bench: [bench: LiveBench];
  /** A student's tile has changed or, with no id, who waits to be let in. */
  person: [classId: string, personId?: string];
  /** A class's settings or its people have changed. */
  class: [classId: string];
  /** These people's places in the line for a build or a test have changed. */
  queue: [personIds: string[]];
  /** A request to /mcp was refused before it reached a tool. */
  turnedAway: [code: string, grantId?: string];
  /** The room or the compiler has changed. */
  server: [];
}> {}
