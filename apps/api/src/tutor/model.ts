import { setTimeout as sleep } from 'node:timers/promises';
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { LIMITS, type ListedTool } from '@benchroom/protocol';
import { type FinishReason, jsonSchema, type LanguageModel, type ModelMessage, streamText } from 'ai';
import type { Tutor } from '../storage/generated/client';
import { type Dialect, inDialects } from './dialects';
import { type Failure, failureOf } from './failures';
import { providerFetch } from './provider-fetch';
import type { Meter } from './spending';
import { refuseTutor } from './words';

// The SDK would print to the teacher's terminal at every request.
globalThis.AI_SDK_LOG_WARNINGS = false;

const fetch = providerFetch();
const { outputTokens, pictureTokens, framingTokens, retries, firstRetryMs, longestRetryMs } = LIMITS.tutor;

export interface Request {
  system: string;
  messages: ModelMessage[];
  tools: ListedTool[];
}

export interface Reply {
  /** What the model said, as it must be sent back to it. */
  messages: ModelMessage[];
  calls: { toolCallId: string; toolName: string; input: unknown }[];
  finish: FinishReason;
}

export interface Listener {
  text?(delta: string): void;
  waiting?(ms: number): void;
  /** Before each request. It throws if nothing more may be sent. */
  sending?(): Promise<unknown>;
}

/** No token is shorter than a byte, so a request cannot cost more than this. */
function mostTokensOf(request: Request): number {
  let pictures = 0;
  const text = JSON.stringify(request, (_, value: { type?: unknown } | null) =>
    value?.type === 'image' ? ++pictures : value,
  );
  return Buffer.byteLength(text) + pictures * pictureTokens + framingTokens + outputTokens;
}

/** A class's provider, for one person's question. Every request is paid for before it is sent. */
export class Model {
  private readonly dialects = new Set<Dialect>();

  constructor(
    private readonly provider: Pick<Tutor, 'kind' | 'url' | 'model' | 'key'>,
    private readonly meter: Meter,
    private readonly signal: AbortSignal,
  ) {}

  /** Asks again after a passing fault, but never sooner than the provider allows. */
  async reply(request: Request, listener: Listener = {}): Promise<Reply> {
    for (let tries = 0; ;) {
      const held = this.meter.heldFor();
      if (held > longestRetryMs) throw refuseTutor('provider_busy');
      if (held > 0) await this.wait(held, listener);
      const result = await this.attempt(request, listener);
      if (!('problem' in result)) return result;
      const dialect = result.dialects?.find((name) => !this.dialects.has(name));
      if (dialect) {
        this.dialects.add(dialect);
        continue;
      }
      if (result.passing && result.retryAfterMs !== undefined) this.meter.hold(result.retryAfterMs);
      if (!result.passing || tries >= retries) throw refuseTutor(result.problem);
      if (result.retryAfterMs === undefined) await this.wait(firstRetryMs * 2 ** tries, listener);
      tries++;
    }
  }

  /** A little longer than asked, so that a class does not come back all at once. */
  private async wait(ms: number, listener: Listener): Promise<void> {
    listener.waiting?.(ms);
    await sleep(ms * (1 + Math.random() / 4) + 1, undefined, { signal: this.signal });
  }

  private async attempt(request: Request, listener: Listener): Promise<Reply | Failure> {
    await listener.sending?.();
    this.signal.throwIfAborted();
    const settle = await this.meter.reserve(mostTokensOf(request));
    const over = new AbortController();
    let streamed;
    try {
      streamed = await this.stream(request, listener, AbortSignal.any([this.signal, over.signal]));
    } catch (error) {
      this.signal.throwIfAborted();
      const failure = failureOf(error);
      if (failure.free) await settle(0);
      return failure;
    } finally {
      over.abort();
    }
    // Without the provider's own count, all that was set aside stays spent.
    const { inputTokens: input, outputTokens: output, raw } = streamed.usage;
    // Google counts a model's reasoning in the total alone.
    if (input && output !== undefined) await settle(Math.max(input + output, Number(raw?.total_tokens) || 0));
    return streamed.reply;
  }

  private async stream({ system, messages, tools }: Request, listener: Listener, abortSignal: AbortSignal) {
    const described = tools.map(({ name, description, inputSchema }) => {
      return [name, { description, inputSchema: jsonSchema(inputSchema) }] as const;
    });
    const result = streamText({
      model: this.languageModel(),
      system,
      messages,
      tools: Object.fromEntries(described),
      maxOutputTokens: outputTokens,
      maxRetries: 0,
      abortSignal,
      // By default it logs the request, with the student's words.
      onError: () => {},
    });
    for await (const part of result.fullStream) {
      if (part.type === 'error') throw part.error;
      if (part.type === 'text-delta') listener.text?.(part.text);
    }
    const step = (await result.steps).at(-1);
    // A stream that just stops has no reason.
    if (step?.rawFinishReason === undefined) throw new Error('Cut off');
    const said = step.response.messages.filter(({ role }) => role === 'assistant');
    return { usage: step.usage, reply: { messages: said, calls: step.toolCalls, finish: step.finishReason } };
  }

  private languageModel(): LanguageModel {
    const { kind, url: baseURL, model, key: apiKey } = this.provider;
    // An empty key is still a key: without one, the SDK would take the server's own from its environment.
    if (kind === 'anthropic') return createAnthropic({ baseURL, apiKey, fetch })(model);
    const transformRequestBody = (body: Record<string, unknown>) => inDialects(body, this.dialects);
    // Gemini wants each call's signature back. The SDK files it under this name, and looks for it only under `google`.
    const options = { name: 'google', baseURL, apiKey, fetch, includeUsage: true, transformRequestBody };
    return createOpenAICompatible(options)(model);
  }
}
