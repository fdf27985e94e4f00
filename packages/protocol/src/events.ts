import { partSchema } from '@benchroom/circuit';
import * as z from 'zod';
import { idSchema, type Refusal } from './basics';
import type { Person } from './bench';
import type { BenchState } from './bench-state';
import type { Dashboard } from './classes';
import type { Verdict } from './findings';
import { LIMITS } from './limits';
import { envelopeSchema, operationSchema } from './operations';
import type { TabReply, TabRequest } from './tab';

/** What a partner sees of someone's hands. The server adds who they are. */
export const presenceSchema = z.strictObject({
  cursor: z.strictObject({ x: z.number(), y: z.number() }).nullable(),
  /** The part or jumper being carried, where it is now. */
  carrying: partSchema
    .omit({ extra: true, route: true })
    .refine((part) => JSON.stringify(part).length <= LIMITS.bytes.presence, 'Too large to show')
    .nullable(),
});
export type Presence = z.infer<typeof presenceSchema>;

/** socket.io events from a client. Connect with the query `class` (its id) and `locale`. */
export const EVENTS = {
  'bench:open': z.strictObject({ benchId: idSchema }),
  'bench:operate': z.strictObject({ benchId: idSchema, ...envelopeSchema.shape, operation: operationSchema }),
  'bench:test': z.strictObject({ benchId: idSchema }),
  'bench:presence': z.strictObject({ benchId: idSchema, presence: presenceSchema }),
  'camera:on': z.strictObject({ benchId: idSchema }),
  'camera:off': z.strictObject({ benchId: idSchema }),
  'class:watch': z.strictObject({ classId: idSchema }),
} as const;
export type EventName = keyof typeof EVENTS;
export type EventInput<Name extends EventName> = z.output<(typeof EVENTS)[Name]>;

type Ack<Result> = (reply: Result | Refusal) => void;

export interface ClientEvents {
  /** A socket follows one bench at a time. */
  'bench:open': (input: EventInput<'bench:open'>, ack: Ack<BenchState>) => void;
  'bench:operate': (input: EventInput<'bench:operate'>, ack: Ack<{ seq: number }>) => void;
  'bench:test': (input: EventInput<'bench:test'>, ack: Ack<Verdict>) => void;
  'bench:presence': (input: EventInput<'bench:presence'>) => void;
  /** Offers this tab's camera. It sends frames only as answers to `tab:request`. */
  'camera:on': (input: EventInput<'camera:on'>, ack: Ack<{ viewId: string }>) => void;
  'camera:off': (input: EventInput<'camera:off'>) => void;
  'class:watch': (input: EventInput<'class:watch'>, ack: Ack<Dashboard>) => void;
}

export interface ServerEvents {
  'bench:state': (state: BenchState) => void;
  /** `from` names a socket. A null presence means that it has left. */
  'bench:presence': (update: { from: string; person: Person; presence: Presence | null }) => void;
  'class:update': (update: Dashboard) => void;
  /** Asks a student's page to save its work, and to answer whether the server has all of it. */
  'lesson:ending': (ack: (saved: boolean) => void) => void;
  'tab:request': (request: TabRequest, ack: (reply: TabReply) => void) => void;
  /** The server no longer waits for the request with this id. */
  'tab:cancel': (id: string) => void;
  /** This tab's camera is no longer shared, so the page turns it off. */
  'camera:ended': (viewId: string) => void;
  /** The caller's access has ended, and the server closes the socket next. */
  revoked: (refusal: Refusal) => void;
}
