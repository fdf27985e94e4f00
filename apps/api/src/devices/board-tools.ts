import { baudSchema, boardSchema, LIMITS, textSchema } from '@benchroom/protocol';
import type { Locale } from '@benchroom/words';
import { Injectable } from '@nestjs/common';
import * as z from 'zod';
import type { AtBench } from '../access/access.service';
import { codeSchema, defaultFile } from '../agents/tools/code-files';
import { tool, untrusted } from '../agents/tools/tool';
import { Tools } from '../agents/tools/tools';
import { Approvals, ASKING } from '../approvals/approvals';
import { Boards, type Connected } from './boards.service';
import { shownBoard } from './shown';
import { Uploads } from './uploads.service';
import { refuse, say } from './words';

export const DEVICE = { toolset: 'device', rule: 'bench:device' } as const;
export const board_id = boardSchema.shape.id.optional();

const SERIAL = {
  board_id,
  seconds: z
    .number()
    .min(0)
    .max(LIMITS.tab.listenMs / 1000)
    .default(3),
  // One line that its card can show as it is. A sketch's command may be a bare "+".
  send: textSchema(LIMITS.text.note)
    .regex(/^[^\p{Cc}\p{Cf}]*$/u)
    .optional(),
  baud: baudSchema.optional(),
  ...ASKING,
};
type Serial = z.output<z.ZodObject<typeof SERIAL>>;

@Injectable()
export class BoardTools {
  constructor(
    tools: Tools,
    uploads: Uploads,
    private readonly boards: Boards,
    private readonly approvals: Approvals,
  ) {
    tools.add(say, [
      tool({
        name: 'list_boards',
        ...DEVICE,
        effect: 'reads',
        input: {},
        run: async (who, _, { signal }) => ({
          boards: (await boards.all(who, undefined, signal)).map((board) => shownBoard(who, board)),
        }),
      }),
      tool({
        name: 'get_board_info',
        ...DEVICE,
        effect: 'reads',
        input: { board_id },
        run: async (who, input, { signal }) => shownBoard(who, await boards.one(who, input.board_id, signal)),
      }),
      tool({
        name: 'upload_code',
        ...DEVICE,
        effect: 'replaces',
        input: { board_id, ...ASKING },
        run: (who, input, { signal }) => uploads.upload(who, input, signal),
      }),
      tool({
        name: 'deploy_code',
        ...DEVICE,
        effect: 'replaces',
        input: {
          code: codeSchema,
          file: z.string().max(LIMITS.text.title).optional(),
          board_id,
          ...ASKING,
        },
        run: (who, input, { signal }) =>
          uploads.deploy(who, { ...input, file: input.file ?? defaultFile(who) }, signal),
      }),
      tool({
        name: 'serial_monitor',
        ...DEVICE,
        effect: 'adds',
        input: SERIAL,
        run: (who, input, { signal }) => this.monitor(who, input, signal),
      }),
    ]);
  }

  /** Listening changes nothing. A line may move a motor and a new baud rate restarts the board, so those ask. */
  private async monitor(agent: AtBench, input: Serial, signal: AbortSignal): Promise<object> {
    const target = await this.boards.one(agent, input.board_id, signal);
    if (target.board.python) throw refuse('not_sketch_board');
    const { send, seconds } = input;
    const baud = input.baud === target.board.baud ? undefined : input.baud;
    if (send === undefined && baud === undefined) return this.listen(target, { seconds }, signal);
    const summary = (locale: Locale) =>
      [baud && say(locale, 'ask.baud', { baud: String(baud) }), send && say(locale, 'ask.send', { text: send })]
        .filter(Boolean)
        .join(' ');
    const carryOut = async (approver: AtBench) =>
      this.listen(await this.boards.ofApprover(approver, input.board_id), { seconds, send, baud });
    return this.approvals.device(agent, { summary, carryOut }, input, signal);
  }

  private async listen(target: Connected, { seconds, send, baud }: Serial, signal?: AbortSignal) {
    const request = { listenMs: seconds * 1000, send: send && `${send}\n`, baud };
    const ms = request.listenMs + 2 * LIMITS.tab.answerMs;
    const heard = await this.boards.ask(target, 'serial', request, { ms, signal });
    return { ...heard, earlier: untrusted(heard.earlier), printed: untrusted(heard.printed) };
  }
}
