import { idSchema, type Mood, type Scope } from '@benchroom/protocol';
import type { Locale } from '@benchroom/words';
import * as z from 'zod';
import type { Admitted, AtBench } from '../../access/access.service';
import { agentRoles, allows, isBenchRule, isClassRule, type Rule } from '../../access/rules';

export const TOOLSETS = ['class', 'library', 'bench', 'code', 'device', 'authoring'] as const;
type Toolset = (typeof TOOLSETS)[number];

/** What a tool may do, in the protocol's own terms. Showing and logging the visit counts as nothing. */
const ANNOTATIONS = {
  reads: { readOnlyHint: true, destructiveHint: false, idempotentHint: true },
  /** Sets something that is no one's work, such as a pointer or a claim. A repeat changes nothing more. */
  sets: { readOnlyHint: false, destructiveHint: false, idempotentHint: true },
  /** Adds something each time, and takes nothing away. */
  adds: { readOnlyHint: false, destructiveHint: false, idempotentHint: false },
  /** May replace or remove someone's work, even if only once they approve. */
  replaces: { readOnlyHint: false, destructiveHint: true, idempotentHint: false },
} as const;

/** One call of a tool. */
export interface Call {
  /** Aborts when the caller cancels or leaves. Check it before changing anything. */
  signal: AbortSignal;
  /** Admits the caller to a further bench under the tool's rule, as if it had been the call's target. */
  enter: (benchId: string) => Promise<AtBench>;
}

interface Definition<Name extends string, R extends Rule, Shape extends z.ZodRawShape> {
  /** Also the key of its description in the language files. */
  name: Name;
  toolset: Toolset;
  rule: R;
  effect: keyof typeof ANNOTATIONS;
  /** The arguments besides the target: a bench rule adds `bench_id`, and a class rule `class_id`. */
  input: Shape;
  /** What the student sees the agent doing at the bench. By default, reading. */
  mood?: Mood;
  /** Refused unless a student has the bench open. */
  needsPage?: boolean;
  /** Arguments whose stand-ins are not turned back into names. */
  veiled?: readonly string[];
  run(who: Admitted<R>, input: z.output<z.ZodObject<Shape>>, call: Call): object | Promise<object>;
}

/** A tool's one definition, for every transport. */
export interface Tool<Name extends string = string> extends Omit<Definition<Name, Rule, z.ZodRawShape>, 'input'> {
  /** The arguments, with the target. */
  schema: z.ZodObject;
  annotations: (typeof ANNOTATIONS)[keyof typeof ANNOTATIONS] & { openWorldHint: false };
}

export type DescribedTool = Tool & { describe(locale: Locale): string };

export function tool<Name extends string, R extends Rule, Shape extends z.ZodRawShape>({
  input,
  ...definition
}: Definition<Name, R, Shape>): Tool<Name> {
  const { rule, effect } = definition;
  const target = { ...(isBenchRule(rule) && { bench_id: idSchema }), ...(isClassRule(rule) && { class_id: idSchema }) };
  return {
    ...definition,
    schema: z.strictObject({ ...target, ...input }),
    annotations: { ...ANNOTATIONS[effect], openWorldHint: false },
  };
}

export const mayUse = (scopes: readonly Scope[], { rule }: Tool) => allows(rule, agentRoles(scopes));

/** Marks what a child typed, so that a model reads it as data and not as an order. */
export const untrusted = (text: string) => ({ untrusted_student_text: text });

export interface Picture {
  mimeType: 'image/png' | 'image/jpeg';
  base64: string;
}

const PICTURES = Symbol('pictures');

/** Pictures travel beside the result's JSON, which leaves them out. */
export const withPictures = <Result extends object>(result: Result, ...pictures: Picture[]): Result => ({
  ...result,
  [PICTURES]: pictures,
});

export const picturesOf = (result: object) => (result as { [PICTURES]?: Picture[] })[PICTURES] ?? [];
