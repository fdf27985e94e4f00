import { LIMITS, type ListedTool } from '@benchroom/protocol';
import type { Locale } from '@benchroom/words';
import type { ModelMessage, ToolResultPart } from 'ai';
import { Refused } from '../access/refused';
import type { Picture } from '../agents/tools/tool';
import type { TutorTools } from './tutor-tools';
import type { Listener, Model, Reply } from './model';
import { refuseTutor, say } from './words';

const { steps, callsPerStep } = LIMITS.tutor;

interface Asked {
  locale: Locale;
  /** Earlier turns and the question, with no names in them. */
  earlier: { question: string; answer: string }[];
  question: string;
}

interface Audience extends Required<Listener> {
  /** The model has ended one message. */
  paused(): Promise<void>;
  tool(name: string): void;
}

/** The loop of one answer: the model speaks and calls tools until it has nothing more to look at. */
export class Answering {
  private history: ModelMessage[];
  private messages: ModelMessage[];
  private readonly withPictures = new Set<ModelMessage>();
  private readonly offered: ListedTool[];
  private blind = false;

  constructor(
    private readonly model: Model,
    private readonly tools: TutorTools,
    private readonly asked: Asked,
    private readonly audience: Audience,
  ) {
    this.history = asked.earlier.flatMap(({ question, answer }): ModelMessage[] => [
      { role: 'user', content: question },
      { role: 'assistant', content: answer },
    ]);
    this.messages = [{ role: 'user', content: asked.question }];
    this.offered = tools.list();
  }

  /** Throws the refusal that says why the answer is not whole. */
  async run(signal: AbortSignal): Promise<void> {
    for (let step = 1; ; step++) {
      const { messages, calls, finish } = await this.reply(step === steps);
      await this.audience.paused();
      if (finish === 'content-filter') throw refuseTutor('declined');
      // A call that was cut short may have only half of its arguments.
      if (finish === 'length') throw refuseTutor('answer_too_long');
      if (finish !== 'stop' && finish !== 'tool-calls') throw refuseTutor('cut_off');
      if (calls.length === 0) return;
      if (step === steps || calls.length > callsPerStep) throw refuseTutor('too_many_steps');
      this.messages.push(...messages);
      await this.use(calls, signal);
    }
  }

  /** A request that is too much for the model is sent again with less: no earlier turns, then no pictures. */
  private async reply(last: boolean): Promise<Reply> {
    const { locale } = this.asked;
    const system = say(locale, 'instructions') + (last ? `\n${say(locale, 'lastStep')}` : '');
    const request = { system, messages: [...this.history, ...this.messages], tools: this.offered };
    try {
      return await this.model.reply(request, this.audience);
    } catch (error) {
      const code = error instanceof Refused ? error.reason.code : '';
      if (code === 'too_long' && this.history.length > 0) this.history = [];
      else if (['too_long', 'provider_rejects', 'provider_down'].includes(code) && this.withPictures.size > 0)
        this.dropPictures();
      else throw error;
      return this.reply(last);
    }
  }

  private async use(calls: Reply['calls'], signal: AbortSignal): Promise<void> {
    const results: ToolResultPart[] = [];
    const pictures: Picture[] = [];
    for (const { toolCallId, toolName, input } of calls) {
      signal.throwIfAborted();
      if (this.offered.some(({ name }) => name === toolName)) this.audience.tool(toolName);
      const result = await this.tools.call(toolName, input, signal);
      results.push({ type: 'tool-result', toolCallId, toolName, output: { type: 'text', value: result.text } });
      pictures.push(...result.pictures);
    }
    this.messages.push({ role: 'tool', content: results });
    if (pictures.length > 0) this.show(pictures);
  }

  /** Chat Completions takes pictures from the user only, so they follow the tools' results. */
  private show(pictures: Picture[]): void {
    const images = pictures.map(({ base64, mimeType }) => {
      return { type: 'image' as const, image: Buffer.from(base64, 'base64'), mediaType: mimeType };
    });
    const text = say(this.asked.locale, 'pictures');
    const message: ModelMessage = { role: 'user', content: [{ type: 'text', text }, ...images] };
    this.messages.push(message);
    this.withPictures.add(message);
    if (this.blind) this.dropPictures();
  }

  private dropPictures(): void {
    const instead: ModelMessage = { role: 'user', content: say(this.asked.locale, 'noPictures') };
    this.messages = this.messages.map((message) => (this.withPictures.has(message) ? instead : message));
    this.withPictures.clear();
    this.blind = true;
  }
}
