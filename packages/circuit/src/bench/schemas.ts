// Apart from the model, so that a page can draw and edit a bench without loading zod.
import * as z from 'zod';
import { BENCH_LIMITS } from './limits';

export const partIdSchema = z
  .string()
  .max(BENCH_LIMITS.nameLength)
  .regex(/^[^:]+$/);
export const nameSchema = z.string().min(1).max(BENCH_LIMITS.nameLength);
export const coordinateSchema = z.number().min(-BENCH_LIMITS.coordinate).max(BENCH_LIMITS.coordinate);
export const rotateSchema = z.number().min(-360).max(360);

export const TERMINAL_FORM = /^[^:]+:.+$/;
export const terminalSchema = z
  .string()
  .max(2 * BENCH_LIMITS.nameLength + 1)
  .regex(TERMINAL_FORM);

const atMost = (count: number) =>
  z.refine<object>((record) => Object.keys(record).length <= count, `At most ${count} entries`);

export const attrsSchema = z
  .record(nameSchema, z.string().max(BENCH_LIMITS.attrLength))
  .check(atMost(BENCH_LIMITS.attrsPerPart));
export const leadsSchema = z.record(nameSchema, terminalSchema).check(atMost(BENCH_LIMITS.leadsPerPart));

/** Anything on a bench: a board, a breadboard, a component or a jumper. */
export const partSchema = z.object({
  id: partIdSchema,
  /** Wokwi's type name where it has one. A jumper is `jumper`, with the pins `1` and `2`. */
  type: nameSchema,
  /** The top left corner before rotation, in pixels; holes are 9.6 px apart. */
  x: coordinateSchema,
  y: coordinateSchema,
  /** Degrees clockwise about the centre. */
  rotate: rotateSchema,
  attrs: attrsSchema,
  /** Where each pin is plugged in. These are all the connections of a bench; a loose pin has no entry. */
  leads: leadsSchema,
  /** A jumper's path, in Wokwi's wire language. */
  route: z.array(z.string().max(BENCH_LIMITS.nameLength)).max(BENCH_LIMITS.routeSteps).optional(),
  /** JSON of what an imported file said of this part and Benchroom does not use, kept for export. */
  extra: z.string().max(BENCH_LIMITS.extraLength).optional(),
});

export const benchSchema = z.object({
  parts: z
    .array(partSchema)
    .max(BENCH_LIMITS.parts)
    .refine((parts) => new Set(parts.map((part) => part.id)).size === parts.length, 'Two parts share an id'),
});

export const changeSchema = z.object({ id: partIdSchema, before: partSchema.nullable(), after: partSchema.nullable() });
