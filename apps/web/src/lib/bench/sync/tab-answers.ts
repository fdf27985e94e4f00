import type { TabInput, TabOutput, TabReply, TabRequest, TabRequestName } from '@benchroom/protocol';

/** `signal` aborts when the server has given up. */
export type TabAnswer<Name extends TabRequestName> = (
  input: TabInput<Name>,
  signal: AbortSignal,
) => Promise<{ answer: TabOutput<Name> } | { refused: string; message: string }>;

/** What this tab does when the server asks for something that only a browser can reach. */
export class TabAnswers {
  private readonly answers = new Map<TabRequestName, TabAnswer<never>>();
  private readonly running = new Map<string, AbortController>();

  /** Returns the function that withdraws the offer. */
  offer<Name extends TabRequestName>(name: Name, answer: TabAnswer<Name>): () => void {
    const offered = answer as TabAnswer<never>;
    this.answers.set(name, offered);
    return () => void (this.answers.get(name) === offered && this.answers.delete(name));
  }

  async answer({ id, name, input }: TabRequest): Promise<TabReply> {
    const controller = new AbortController();
    this.running.set(id, controller);
    try {
      return (await this.answers.get(name)?.(input as never, controller.signal)) ?? null;
    } finally {
      this.running.delete(id);
    }
  }

  cancel(id: string): void {
    this.running.get(id)?.abort();
  }
}
