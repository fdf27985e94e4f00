import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { idSchema, LIMITS } from '@benchroom/protocol';
import type { Locale } from '@benchroom/words';
import { Injectable } from '@nestjs/common';
import { raw, type Request, type Response } from 'express';
import * as z from 'zod';
import type { CallerOf } from '../access/caller';
import { refuse } from '../access/refused';
import { ClassList } from '../classes/class-list';
import { ClassRegistry } from '../classes/class-registry';
import { Tools } from './tools/tools';

const readRaw = promisify(raw({ limit: LIMITS.bytes.body, type: () => true, inflate: false }));

const id = idSchema.optional().catch(undefined);
const callSchema = z.object({
  method: z.literal('tools/call'),
  params: z.object({ name: z.string(), arguments: z.object({ class_id: id, bench_id: id }) }),
});

/** What is malformed is left for the SDK to answer. */
function callIn(body: Buffer | undefined) {
  try {
    return callSchema.safeParse([JSON.parse(String(body))].flat()[0]).data?.params;
  } catch {
    return;
  }
}

/** Takes a request at /mcp to its class before the SDK sees it, so that it can still be sent on to another server. */
@Injectable()
export class McpTarget {
  constructor(
    private readonly classes: ClassRegistry,
    private readonly list: ClassList,
    private readonly tools: Tools,
  ) {}

  /** Gives the request for the SDK to read, and the language of the agent's first class. */
  async reach(agent: CallerOf<'agent'>, response: Response): Promise<{ request: Request; locale?: Locale }> {
    const [first, ...others] = agent.classIds;
    const request = response.req;
    if (first === undefined) return { request };
    if (others.length === 0) return { request, locale: (await this.classes.find(first))?.settings.locale };

    await readRaw(request, response).catch((error: { status?: number }) => {
      throw refuse(error.status === 413 ? 'too_large' : 'bad_json');
    });
    const { method, url, headers, body } = request as Request<unknown, unknown, Buffer | undefined>;
    const named = await this.classOf(callIn(body));
    await this.classes.find(others.find((other) => other === named) ?? first);
    const [live] = await this.classes.inMemory([first]);
    const { locale } = live?.settings ?? (await this.list.where({ id: first }))[0] ?? {};
    return { request: Object.assign(Readable.from(body ?? []), { method, url, headers }) as Request, locale };
  }

  private async classOf(call: ReturnType<typeof callIn>): Promise<string | undefined> {
    const { class_id, bench_id } = call?.arguments ?? {};
    const takes = this.tools.find(call?.name ?? '')?.schema.shape ?? {};
    if (class_id && 'class_id' in takes) return class_id;
    if (bench_id && 'bench_id' in takes) return this.classes.classOfBench(bench_id);
  }
}
