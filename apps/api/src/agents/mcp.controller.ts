import { EventEmitter } from 'node:events';
import { isRefusal, LIMITS } from '@benchroom/protocol';
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  type CallToolResult,
  createMcpHandler,
  ProtocolError,
  ProtocolErrorCode,
  Server,
} from '@modelcontextprotocol/server';
import { All, Controller, Req, Res, SetMetadata } from '@nestjs/common';
import type { Request, Response } from 'express';
import type { CallerOf } from '../access/caller';
import { refuse } from '../access/refused';
import { queryOf } from '../access/request';
import { Granted, ROUTE, type RouteRule } from '../access/route';
import { logFault } from '../log';
import { type Errand, Errands } from '../servers/errands';
import { listed } from './listed';
import { McpTarget } from './mcp-target';
import { Toolbox } from './toolbox';
import { getPrompt, listPrompts } from './tools/prompts';
import { picturesOf, TOOLSETS } from './tools/tool';
import { say } from './words';

function toolsetsOf(request: Request): readonly string[] {
  const named = queryOf(request)
    .getAll('toolsets')
    .join()
    .toLowerCase()
    .match(/[^\s,]+/g);
  const all: readonly string[] = TOOLSETS;
  if (named?.some((name) => !all.includes(name)))
    throw refuse('invalid_input', { issue: `toolsets: ${all.join(', ')}` }, [...all]);
  return named ?? all;
}

/** The protocol has errors of its own for an unknown tool and for a fault of the server. */
function resultOf(result: object, isKnownTool: boolean): CallToolResult {
  if (isRefusal(result) && (!isKnownTool || result.refused === 'server_error')) {
    const code = isKnownTool ? ProtocolErrorCode.InternalError : ProtocolErrorCode.InvalidParams;
    throw new ProtocolError(code, result.message, result);
  }
  const images = picturesOf(result).map(({ base64, mimeType }) => ({ type: 'image' as const, data: base64, mimeType }));
  const text = JSON.stringify(result);
  return {
    content: [{ type: 'text', text }, ...images],
    structuredContent: JSON.parse(text) as Record<string, unknown>,
    isError: isRefusal(result),
  };
}

/** Stateless Streamable HTTP: each request gets a server that knows only its own token. */
@Controller()
export class McpController {
  /** A client of 2026-07-28 cancels by hanging up. Older ones send a notice, which reaches another of these servers. */
  private readonly cancellations = new EventEmitter<Record<string, []>>().setMaxListeners(0);
  private readonly cancel: Errand<string>;

  constructor(
    private readonly toolbox: Toolbox,
    private readonly target: McpTarget,
    errands: Errands,
  ) {
    this.cancel = errands.define('cancel call', (key) => this.cancellations.emit(key));
  }

  @All('/mcp')
  @SetMetadata(ROUTE, { rule: 'agent' } satisfies RouteRule)
  async serve(
    @Granted('who') agent: CallerOf<'agent'>,
    @Req() request: Request,
    @Res() response: Response,
  ): Promise<void> {
    const toolsets = toolsetsOf(request);
    const { request: unread, locale = agent.locale } = await this.target.reach(agent, response);
    const server = () => this.serverFor({ ...agent, locale }, toolsets);
    const limit = { maxRequestBodySize: LIMITS.bytes.body };
    await toNodeHandler(createMcpHandler(server, limit), limit)(unread, response);
  }

  private serverFor(agent: CallerOf<'agent'>, toolsets: readonly string[]): Server {
    const { locale } = agent;
    const server = new Server(
      { name: 'benchroom', version: '1' },
      { capabilities: { tools: {}, prompts: {} }, instructions: say(locale, 'instructions') },
    );
    const keyOf = (requestId: unknown) => `${agent.grantId} ${JSON.stringify(requestId)}`;
    server.setRequestHandler('tools/list', () => ({
      tools: this.toolbox
        .usableBy(agent)
        .filter((tool) => toolsets.includes(tool.toolset))
        .map((tool) => listed(tool, locale)),
    }));
    server.setRequestHandler('tools/call', async ({ params }, { mcpReq }) => {
      const notice = new AbortController();
      const cancel = () => notice.abort();
      this.cancellations.once(keyOf(mcpReq.id), cancel);
      try {
        const signal = AbortSignal.any([mcpReq.signal, notice.signal]);
        const result = await this.toolbox.call(agent, locale, params.name, params.arguments, signal);
        return resultOf(result, this.toolbox.has(params.name));
      } finally {
        this.cancellations.off(keyOf(mcpReq.id), cancel);
      }
    });
    server.setRequestHandler('prompts/list', () => listPrompts(locale));
    server.setRequestHandler('prompts/get', ({ params }) => getPrompt(locale, params.name, params.arguments));
    server.setNotificationHandler('notifications/cancelled', ({ params }) => {
      this.cancel.everywhere(keyOf(params.requestId)).catch(logFault);
    });
    return server;
  }
}
