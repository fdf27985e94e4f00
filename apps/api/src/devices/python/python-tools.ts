import { posix } from 'node:path';
import { ownValue } from '@benchroom/circuit';
import { fileNameSchema, isStorable, LIMITS } from '@benchroom/protocol';
import type { Locale } from '@benchroom/words';
import { Injectable } from '@nestjs/common';
import * as z from 'zod';
import { Access, type AtBench } from '../../access/access.service';
import { parseInput } from '../../access/input';
import { codeSchema, defaultFile, file, passagePatch, plainText, textOf } from '../../agents/tools/code-files';
import { tool, untrusted } from '../../agents/tools/tool';
import { Tools } from '../../agents/tools/tools';
import { refuseCall } from '../../agents/tools/words';
import { Approvals, ASKING } from '../../approvals/approvals';
import { hintLevelOf } from '../../verification/shown';
import { board_id, DEVICE } from '../board-tools';
import { type Aimed, type BoardCall, PythonBoards, textIn, type Write } from './python-boards';
import { refuse, say } from './words';

const MOST = LIMITS.python;
const AIMED = { board_id, ...ASKING };
const folder = z.string().max(MOST.path).refine(isStorable);
const path = folder.min(1);
const passage = plainText(MOST.fileBytes);
const offset = z.int().min(0).default(0);

const about = (key: 'ask.write' | 'ask.delete' | 'ask.folder', path: string) => ({
  summary: (locale: Locale) => say(locale, key, { path }),
});

const writeOne = (board: BoardCall, write: Write, stillHolds?: () => boolean) =>
  board.write([write], { ...about('ask.write', write.path), stillHolds });

/** Only the student can approve for their board, and the card would show them the agent's own code. */
function checkTopHintLevel(who: AtBench): void {
  if (hintLevelOf(who) < 3) throw refuseCall('hint_capped', {}, ['write_code', 'edit_code', 'send_hint']);
}

function pageOf(bytes: Buffer, offset: number) {
  const text = textIn(bytes);
  const whole = text ?? bytes.toString('base64');
  const end = offset + MOST.page;
  const content = whole.slice(offset, /[\uD800-\uDBFF]/.test(whole.charAt(end - 1)) ? end - 1 : end);
  const next = offset + content.length;
  const encoding = text === undefined ? 'base64' : 'text';
  const untrusted = text === undefined ? ['path'] : ['path', 'content'];
  return { bytes: bytes.length, encoding, content, untrusted, ...(next < whole.length && { next_offset: next }) };
}

/** An agent's passages have plain line breaks, and the file keeps its own. */
function edited(before: string, input: { old_text: string; new_text: string }): string {
  const asStored = (text: string) => (before.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
  const [old_text, new_text] = [asStored(input.old_text), asStored(input.new_text)];
  passagePatch(before, { old_text, new_text });
  return before.replace(old_text, () => new_text);
}

/** The tools for a real MicroPython board. Those that read its files may ask to stop its program, so they set. */
@Injectable()
export class PythonTools {
  constructor(
    tools: Tools,
    private readonly access: Access,
    private readonly approvals: Approvals,
    private readonly boards: PythonBoards,
  ) {
    tools.add(say, [
      tool({
        name: 'run_snippet',
        ...DEVICE,
        effect: 'replaces',
        input: {
          code: plainText(MOST.snippet).min(1),
          seconds: z
            .number()
            .min(0.1)
            .max(MOST.snippetMs / 1000)
            .default(5),
          ...AIMED,
        },
        run: async (who, { code, seconds, ...input }, { signal }) => {
          checkTopHintLevel(who);
          const diff = { file: null, before: '', after: code };
          const question = { summary: (locale: Locale) => say(locale, 'ask.snippet'), diff };
          const board = await boards.at(who, input, signal);
          return board.propose(
            question,
            'snippet',
            { code, ms: seconds * 1000 },
            ({ stdout, stderr, timedOut, cut }) => ({
              stdout,
              stderr,
              timed_out: timedOut,
              cut,
              untrusted: ['stdout', 'stderr'],
            }),
          );
        },
      }),
      tool({
        name: 'read_repl_history',
        ...DEVICE,
        effect: 'reads',
        input: { board_id },
        run: async (who, input, { signal }) => {
          const board = await boards.at(who, input, signal);
          const { text } = await board.look('history', {});
          return { history: untrusted(text), running: board.target.board.python?.running };
        },
      }),
      tool({
        name: 'list_device_files',
        ...DEVICE,
        effect: 'sets',
        input: { path: folder.default('/'), offset, ...AIMED },
        run: (who, { path, offset, ...input }, { signal }) =>
          this.withFiles(who, input, signal, async (board) => {
            const { entries, total } = await board.look('listFiles', { path, skip: offset });
            const files = entries.map(({ name, bytes }) => (bytes === null ? { name, folder: true } : { name, bytes }));
            const next = offset + files.length;
            return { path, files, ...(next < total && { next_offset: next }), untrusted: ['path', 'files.name'] };
          }),
      }),
      tool({
        name: 'read_device_file',
        ...DEVICE,
        effect: 'sets',
        input: { path, offset, ...AIMED },
        run: (who, { path, offset, ...input }, { signal }) =>
          this.withFiles(who, input, signal, async (board) => ({
            path,
            ...pageOf(await board.read(path), offset),
          })),
      }),
      tool({
        name: 'write_device_file',
        ...DEVICE,
        effect: 'replaces',
        input: {
          path,
          content: z.string().max(2 * MOST.fileBytes),
          encoding: z.enum(['text', 'base64']).default('text'),
          ...AIMED,
        },
        run: (who, { path, content, encoding, ...input }, { signal }) => {
          checkTopHintLevel(who);
          if (encoding === 'base64' && !z.base64().safeParse(content).success) throw refuse('bad_base64');
          const bytes = Buffer.from(content, encoding === 'text' ? 'utf8' : 'base64');
          return this.withFiles(who, input, signal, async (board) =>
            writeOne(board, { path, old: await board.find(path), content: bytes }),
          );
        },
      }),
      tool({
        name: 'edit_device_file',
        ...DEVICE,
        effect: 'replaces',
        input: { path, old_text: passage.min(1), new_text: passage, ...AIMED },
        run: (who, { path, ...input }, { signal }) => {
          checkTopHintLevel(who);
          return this.withFiles(who, input, signal, async (board) => {
            const before = await board.readText(path);
            return writeOne(board, { path, old: Buffer.from(before), content: Buffer.from(edited(before, input)) });
          });
        },
      }),
      tool({
        name: 'delete_device_file',
        ...DEVICE,
        effect: 'replaces',
        input: { path, ...AIMED },
        run: async (who, { path, ...input }, { signal }) => {
          const board = await boards.at(who, input, signal);
          return board.propose(about('ask.delete', path), 'deleteFile', { path }, () => ({
            deleted: path,
            untrusted: ['deleted'],
          }));
        },
      }),
      tool({
        name: 'make_device_dir',
        ...DEVICE,
        effect: 'adds',
        input: { path, ...AIMED },
        run: async (who, { path, ...input }, { signal }) => {
          const board = await boards.at(who, input, signal);
          return board.propose(about('ask.folder', path), 'makeFolder', { path }, () => ({
            made: path,
            untrusted: ['made'],
          }));
        },
      }),
      tool({
        name: 'open_device_file_in_editor',
        ...DEVICE,
        effect: 'replaces',
        input: { path, file, ...AIMED },
        run: (who, input, { signal }) => this.openInEditor(who, input, signal),
      }),
      tool({
        name: 'save_editor_to_device',
        ...DEVICE,
        effect: 'replaces',
        input: { file, path: path.optional(), ...AIMED },
        run: (who, { file = defaultFile(who), path = file, ...input }, { signal }) => {
          const text = textOf(who, file);
          const stillHolds = () => ownValue(who.bench.files, file) === text;
          return this.withFiles(who, input, signal, async (board) =>
            writeOne(board, { path, old: await board.find(path), content: Buffer.from(text) }, stillHolds),
          );
        },
      }),
    ]);
  }

  private async withFiles(
    who: AtBench,
    input: Aimed,
    signal: AbortSignal,
    work: (board: BoardCall) => Promise<object>,
  ) {
    const board = await this.boards.at(who, input, signal);
    return board.onceIdle(() => work(board));
  }

  private async openInEditor(who: AtBench, input: Aimed & { path: string; file?: string }, signal: AbortSignal) {
    const { path, file = posix.basename(path) } = input;
    await this.access.admit(who.caller, 'bench:propose', { benchId: who.bench.id });
    if (!fileNameSchema.safeParse(file).success) throw refuse('bad_file_name', { name: file });
    return this.withFiles(who, input, signal, async (board) => {
      const text = parseInput(codeSchema, await board.readText(path));
      const patch = () => ({ whole: true, old: ownValue(who.bench.files, file) ?? null, text }) as const;
      const offer = () => ({ subject: 'code', file, patch: patch() }) as const;
      return { file, untrusted: ['file'], ...(await this.approvals.text(who, offer, board.asking, signal)) };
    });
  }
}
