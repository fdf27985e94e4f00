type Body = Record<string, unknown>;

/** Where servers that call themselves OpenAI-compatible differ. Each names the field when it turns a request down. */
const DIALECTS = {
  /** OpenAI's reasoning models take their output limit under another name. */
  completionTokens: {
    sign: /max_completion_tokens/,
    change: ({ max_tokens, ...body }: Body) => ({ ...body, max_completion_tokens: max_tokens }),
  },
  /** OpenAI's newer models call tools in Chat Completions only with reasoning off. */
  noReasoning: { sign: /reasoning_effort/, change: (body: Body) => ({ ...body, reasoning_effort: 'none' }) },
  /** Some, such as Google's, take no field that they do not know. */
  noStore: { sign: /\bstore\b/, change: ({ store, ...body }: Body) => body },
};

export type Dialect = keyof typeof DIALECTS;

export const dialectsNamedIn = (error: string) =>
  (Object.keys(DIALECTS) as Dialect[]).filter((name) => DIALECTS[name].sign.test(error));

/** OpenAI stores a new account's conversations unless each request says not to. */
export const inDialects = (body: Body, dialects: Iterable<Dialect>) =>
  [...dialects].reduce<Body>((changed, name) => DIALECTS[name].change(changed), { ...body, store: false });
