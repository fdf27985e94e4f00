import { ownValue } from '@benchroom/circuit';
import { LIMITS } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { AtBench } from '../../access/access.service';
import { mayReadNotes } from '../../access/notes';
import { refuse } from '../../access/refused';
import { Approvals, ASKING } from '../../approvals/approvals';
import type { Patch } from '../../approvals/offer';
import { lessonOf } from '../../lessons/catalogue';
import { codeSchema, defaultFile, file, passagePatch, plainText, textOf } from './code-files';
import { tool } from './tool';
import { Tools } from './tools';
import { refuseCall, say } from './words';

const notesSchema = plainText(LIMITS.notes.characters);

function notesOf(who: AtBench): string {
  if (!mayReadNotes(who)) throw refuse('forbidden');
  return who.bench.record.notes.text;
}

/** A chapter without code has no editor, so the student could never see a file. */
function checkHasCode({ bench }: AtBench): void {
  const lesson = lessonOf(bench.header);
  if (lesson && Object.keys(lesson.starter).length === 0) throw refuseCall('no_code');
}

/** Tools that read a bench's code and notes, and propose changes to them. */
@Injectable()
export class TextTools {
  constructor(approvals: Approvals, tools: Tools) {
    const reading = { toolset: 'code', rule: 'bench:read', effect: 'reads' } as const;
    const proposing = { toolset: 'code', rule: 'bench:propose', effect: 'replaces', mood: 'thinking' } as const;
    tools.add(say, [
      tool({
        name: 'read_code',
        ...reading,
        input: { file },
        run: (who, { file }) => {
          const { files } = who.bench;
          const name = file ?? defaultFile(who);
          const code = file === undefined ? (ownValue(files, name) ?? '') : textOf(who, name);
          return { file: name, code, files: Object.keys(files), untrusted: ['code', 'files'] };
        },
      }),
      tool({
        name: 'write_code',
        ...proposing,
        input: { code: codeSchema, file, ...ASKING },
        run: (who, { code, file = defaultFile(who), ...asking }, { signal }) => {
          checkHasCode(who);
          const patch = (): Patch => ({ whole: true, old: ownValue(who.bench.files, file) ?? null, text: code });
          return approvals.text(who, () => ({ subject: 'code', file, patch: patch() }), asking, signal);
        },
      }),
      tool({
        name: 'edit_code',
        ...proposing,
        input: { old_text: codeSchema.min(1), new_text: codeSchema, file, ...ASKING },
        run: (who, { file = defaultFile(who), ...input }, { signal }) =>
          approvals.text(
            who,
            () => ({ subject: 'code', file, patch: passagePatch(textOf(who, file), input) }),
            input,
            signal,
          ),
      }),
      tool({
        name: 'read_board_notes',
        ...reading,
        input: {},
        run: (who) => ({ notes: notesOf(who), untrusted: ['notes'] }),
      }),
      tool({
        name: 'write_board_notes',
        ...proposing,
        input: { notes: notesSchema, ...ASKING },
        run: (who, { notes, ...asking }, { signal }) =>
          approvals.text(
            who,
            () => ({ subject: 'notes', patch: { whole: true, old: notesOf(who), text: notes } }),
            asking,
            signal,
          ),
      }),
      tool({
        name: 'edit_board_notes',
        ...proposing,
        input: { old_text: notesSchema.min(1), new_text: notesSchema, ...ASKING },
        run: (who, input, { signal }) =>
          approvals.text(who, () => ({ subject: 'notes', patch: passagePatch(notesOf(who), input) }), input, signal),
      }),
    ]);
  }
}
