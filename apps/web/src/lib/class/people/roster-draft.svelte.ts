import { LIMITS, type RosterEncoding, type RosterPreview, type RosterRow } from '@benchroom/protocol';
import { toBase64 } from 'lib0/buffer';
import { Action, call, RefusedError } from '$lib/app';
import { t } from './messages';

/** A list of names on its way to the roster: what the server read, and the teacher's corrections to that. */
export class RosterDraft {
  preview = $state.raw<RosterPreview>();
  rows = $state<(RosterRow & { chosen: boolean })[]>([]);
  readonly names = $derived(this.rows.flatMap(({ name, chosen }) => (chosen && name.trim()) || []));
  encoding = $state<RosterEncoding>();
  #source: { text?: string; file?: string } = {};

  constructor(private readonly classId: string) {}

  read = new Action(async (source: string | File) => {
    if (typeof source !== 'string' && source.size > LIMITS.roster.bytes)
      throw new RefusedError({
        refused: 'too_large',
        message: t('fileTooLarge', { size: LIMITS.roster.bytes / 1000 }),
      });
    this.#source =
      typeof source === 'string' ? { text: source } : { file: toBase64(new Uint8Array(await source.arrayBuffer())) };
    await this.spell(undefined);
  });

  spell(encoding: RosterEncoding | undefined) {
    this.encoding = encoding;
    return this.show();
  }

  async show(columns?: number[]) {
    const { classId, encoding } = this;
    const preview = await call('previewRoster', { classId, ...this.#source, encoding, columns });
    if (encoding !== this.encoding) return;
    this.preview = preview;
    this.rows = this.preview.rows.map((row) => ({ ...row, chosen: row.status === 'new' }));
  }
}
