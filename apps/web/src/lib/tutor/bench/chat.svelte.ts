import type { Refusal, RestOutput, TutorEvent, TutorTurn } from '@benchroom/protocol';
import { untrack } from 'svelte';
import { call, callForLines, refusalOf } from '$lib/app';
import type { Workbench } from '$lib/bench/workbench/workbench.svelte';
import { t } from './messages';
import { Voice } from './voice.svelte';

const chats = new WeakMap<Workbench, Chat>();

/** The student's conversation at this bench. It goes on while its panel is closed, as for an approval. */
export class Chat {
  value = $state<RestOutput<'getTutorChat'>>();
  refusal = $state.raw<Refusal>();
  /** Why the draft was not taken. */
  unsent = $state.raw<Refusal>();
  /** What the tutor is doing, while this page waits for it. */
  doing = $state<'thinking' | 'looking' | 'waiting'>();
  readonly voice = new Voice();
  #draft = $state('');
  #asking?: AbortController;
  readonly #key: string;

  private constructor(private readonly page: Workbench) {
    const { you, benchId } = page.bench.state;
    this.#key = `benchroom.tutor/${you.id}/${benchId}`;
    this.#draft = sessionStorage.getItem(this.#key) ?? '';
  }

  static of(page: Workbench): Chat {
    const chat = chats.get(page) ?? new Chat(page);
    chats.set(page, chat);
    return chat;
  }

  /** It stays, also through a reload, until the server has it. */
  get draft(): string {
    return this.#draft;
  }

  set draft(text: string) {
    this.#draft = text;
    sessionStorage.setItem(this.#key, text);
  }

  reload = async (): Promise<void> => {
    try {
      const value = await call('getTutorChat', this.page.bench.ids);
      const streaming = this.doing && this.value;
      this.value = streaming ? { ...value, turns: streaming.turns } : value;
      this.refusal = undefined;
    } catch (error) {
      this.refusal = refusalOf(error);
    }
  };

  stop = (): void => this.#asking?.abort();

  /** The camera takes this panel's place until the student shows something, or turns to another panel. */
  openCamera(): void {
    const { bench, panels, left } = this.page;
    panels.show('camera');
    const end = $effect.root(() => {
      $effect(() => {
        if (!panels.has('camera')) queueMicrotask(end);
        else if (bench.state.camera.views.length > 0) untrack(() => panels.show('tutor'));
      });
    });
    left.addEventListener('abort', end);
  }

  /** Gives the answer once it has ended. */
  async ask(question: string): Promise<TutorTurn | undefined> {
    if (this.doing || !this.value || question.trim() === '') return;
    const { turns } = this.value;
    const asking = (this.#asking = new AbortController());
    let turn: TutorTurn | undefined;
    const hear = (event: TutorEvent) => {
      if (turn) return this.#follow(turn, event);
      if (!('turn' in event)) return;
      turn = turns[turns.push(event.turn) - 1];
      if (this.draft === question) this.draft = '';
    };
    this.doing = 'thinking';
    this.unsent = undefined;
    this.page.left.addEventListener('abort', this.stop, { once: true });
    try {
      await callForLines(
        'askTutor',
        { ...this.page.bench.ids, question },
        (line) => hear(line as TutorEvent),
        asking.signal,
      );
    } catch (error) {
      if (!turn && !asking.signal.aborted) this.unsent = refusalOf(error);
    }
    if (turn?.running) {
      const refused = asking.signal.aborted ? 'stopped' : 'lost';
      Object.assign(turn, { running: false, problem: { refused, message: t(refused) } });
    }
    this.doing = undefined;
    return turn;
  }

  #follow(turn: TutorTurn, event: TutorEvent): void {
    if ('turn' in event) Object.assign(turn, event.turn);
    else if ('text' in event) turn.answer += event.text;
    this.doing = 'waiting' in event ? 'waiting' : 'tool' in event ? 'looking' : 'thinking';
  }
}
