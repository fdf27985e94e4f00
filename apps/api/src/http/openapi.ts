import { bytes, type Endpoint, refusalSchema, REST } from '@benchroom/protocol';
import * as z from 'zod';
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from 'zod-openapi';

const asJson = (schema: z.ZodType) => ({ content: { 'application/json': { schema } } });
const AS_FILE = { content: { 'application/octet-stream': {} } };

function operationOf(name: string, endpoint: Endpoint): ZodOpenApiOperationObject {
  const { method, path, summary, input, output, takesBytes } = endpoint;
  const fields = Object.entries(input.shape);
  const inPath = ([field]: [string, unknown]) => path.split('/').includes(`:${field}`);
  const rest = z.object(Object.fromEntries(fields.filter((field) => !inPath(field))));
  const hasBody = method !== 'GET' && Object.keys(rest.shape).length > 0;
  return {
    operationId: name,
    summary,
    requestParams: {
      path: z.object(Object.fromEntries(fields.filter(inPath))),
      ...(method === 'GET' && { query: rest }),
    },
    ...(hasBody && { requestBody: asJson(rest) }),
    ...(takesBytes && { requestBody: AS_FILE }),
    responses: {
      200: { description: 'Done', ...(output === bytes ? AS_FILE : asJson(output)) },
      default: { description: 'Refused, and nothing has changed', ...asJson(refusalSchema) },
    },
  };
}

export function describeApi(): object {
  const paths: ZodOpenApiPathsObject = {};
  for (const [name, endpoint] of Object.entries<Endpoint>(REST)) {
    const path = endpoint.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [endpoint.method.toLowerCase()]: operationOf(name, endpoint) };
  }
  const description = 'Callers are known by the cookie that signing in or joining sets. Agents use /mcp.';
  return createDocument({ openapi: '3.1.0', info: { title: 'Benchroom', version: '1', description }, paths });
}
