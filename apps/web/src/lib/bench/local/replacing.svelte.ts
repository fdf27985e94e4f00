/** Asks before files are overwritten. `ReplacingDialog` shows the question. */
export class Replacing {
  question = $state.raw<{ names: string[]; where: 'bench' | 'board' | 'folder'; answer(yes: boolean): void }>();

  /** True at once if there are none. */
  async allowed(names: string[], where: 'bench' | 'board' | 'folder'): Promise<boolean> {
    if (names.length === 0) return true;
    this.question?.answer(false);
    const yes = await new Promise<boolean>((answer) => (this.question = { names, where, answer }));
    if (this.question?.names === names) this.question = undefined;
    return yes;
  }
}
