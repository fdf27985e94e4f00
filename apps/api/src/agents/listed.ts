import type { ListedTool } from '@benchroom/protocol';
import type { Locale } from '@benchroom/words';
import * as z from 'zod';
import type { DescribedTool, Tool } from './tools/tool';

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Limits that a model may well run into: a reason, a hint, a query. */
const isWorthTelling = (length: number, name: unknown) => length <= 1000 && (length >= 200 || name === 'query');

/**
 * A model reads every tool's schema at every turn, so bounds that no call comes near are left out. So are patterns:
 * OpenAI turns down a whole request for one `\p{L}` in one tool.
 */
function trim({ jsonSchema, path }: { jsonSchema: JsonSchema; path: (string | number)[] }): void {
  if ((jsonSchema.maximum ?? 0) >= 100_000) delete jsonSchema.maximum;
  if ((jsonSchema.minimum ?? 0) <= -100_000) delete jsonSchema.minimum;
  if (!isWorthTelling(jsonSchema.maxLength ?? 0, path.at(-1))) delete jsonSchema.maxLength;
  delete jsonSchema.minLength;
  delete jsonSchema.pattern;
  // Where a string has several patterns.
  if (jsonSchema.type === 'string') delete jsonSchema.allOf;
  delete jsonSchema.propertyNames;
}

const schemas = new WeakMap<Tool, JsonSchema>();

function schemaOf(tool: Tool): JsonSchema {
  const { $schema, ...schema } = schemas.get(tool) ?? z.toJSONSchema(tool.schema, { io: 'input', override: trim });
  schemas.set(tool, schema);
  return schema;
}

/** A tool as a model is told of it, without the arguments that are `implied` where it is offered. */
export function listed(tool: DescribedTool, locale: Locale, implied: readonly string[] = []): ListedTool {
  const { properties = {}, required = [], ...schema } = schemaOf(tool);
  const needed = required.filter((key) => !implied.includes(key));
  return {
    name: tool.name,
    description: tool.describe(locale),
    inputSchema: {
      ...schema,
      type: 'object',
      properties: Object.fromEntries(Object.entries(properties).filter(([key]) => !implied.includes(key))),
      ...(needed.length > 0 && { required: needed }),
    },
    annotations: tool.annotations,
  };
}
