import { LIMITS, type RestInput } from '@benchroom/protocol';
import { Controller } from '@nestjs/common';
import type { AtBench } from '../access/access.service';
import { mayReadNotes } from '../access/notes';
import { Rates } from '../access/rates';
import { refuse } from '../access/refused';
import { Route } from '../access/route';
import { refuseProposal } from '../approvals/words';
import { checkStillAt } from '../people/whereabouts';
import { merged, spliceBetween } from './splice';

/** Board notes: one page of text for each bench, shared by its students and their helpers. */
@Controller()
export class NotesController {
  constructor(private readonly rates: Rates) {}

  @Route('getNotes', 'bench:read')
  read(who: AtBench) {
    if (!mayReadNotes(who)) throw refuse('forbidden');
    return who.bench.record.notes;
  }

  @Route('saveNotes', 'bench:edit')
  save(who: AtBench, { base, text }: RestInput<'saveNotes'>) {
    const { bench, member } = who;
    return bench.inTurn(async (turn) => {
      checkStillAt(who);
      const before = this.read(who).text;
      const after = merged(base, before, text);
      const notes = LIMITS.notes.characters;
      if (after.length > notes) throw refuseProposal('text_too_long', { subject: 'notes', notes });
      if (after !== before) {
        const splice = spliceBetween(before, after);
        await this.rates.spend('loggedBytes', member.id, JSON.stringify(splice).length);
        await turn.append(member.id, { kind: 'notes', ...splice });
      }
      return bench.record.notes;
    });
  }
}
