import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const piecesOf = (text) => text.match(/.{1,7}/gs) ?? [];
const argumentsOf = (args) => (typeof args === 'string' ? args : JSON.stringify(args ?? {}));
const blocksOf = ({ content }) => (Array.isArray(content) ? content : [{ type: 'text', text: content ?? '' }]);
let calls = 0;

/** Chat Completions. */
const openai = {
  results: (messages) => messages.filter(({ role }) => role === 'tool').map(({ content }) => content),
  frame: (event) => `data: ${event === 'end' ? '[DONE]' : JSON.stringify(event)}\n\n`,
  error: (type, message) => ({ error: { message, type, param: null, code: type } }),
  reasons: { stop: 'stop', tools: 'tool_calls', length: 'length', refusal: 'content_filter' },
  chunk: (delta, finish_reason = null) => ({
    id: 'c',
    object: 'chat.completion.chunk',
    choices: [{ index: 0, delta, finish_reason }],
  }),
  opening: ({ say = '', use = [], signed }) => [
    openai.chunk({ role: 'assistant', content: '' }),
    ...piecesOf(say).map((content) => openai.chunk({ content })),
    ...use.flatMap(([name, args], index) => [
      openai.chunk({
        tool_calls: [
          { index, id: `call_${++calls}`, type: 'function', function: { name, arguments: '' }, extra_content: signed },
        ],
      }),
      ...piecesOf(argumentsOf(args)).map((piece) =>
        openai.chunk({ tool_calls: [{ index, function: { arguments: piece } }] }),
      ),
    ]),
  ],
  closing: (reason, usage, body) => [
    openai.chunk({}, reason),
    ...(usage && body.stream_options?.include_usage
      ? [
          {
            id: 'c',
            choices: [],
            usage: { prompt_tokens: usage[0], completion_tokens: usage[1], total_tokens: usage[2] },
          },
        ]
      : []),
    'end',
  ],
};

/** Anthropic's Messages. */
const anthropic = {
  results: (messages) =>
    messages
      .flatMap(blocksOf)
      .filter(({ type }) => type === 'tool_result')
      .map(({ content }) => content),
  frame: (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`,
  error: (type, message) => ({ type: 'error', error: { type, message } }),
  reasons: { stop: 'end_turn', tools: 'tool_use', length: 'max_tokens', refusal: 'refusal' },
  opening({ say = '', use = [], usage }) {
    const text = [{ type: 'text', text: '' }, piecesOf(say).map((text) => ({ type: 'text_delta', text }))];
    const uses = use.map(([name, args]) => [
      { type: 'tool_use', id: `toolu_${++calls}`, name, input: {} },
      piecesOf(argumentsOf(args)).map((partial_json) => ({ type: 'input_json_delta', partial_json })),
    ]);
    const counted = { input_tokens: usage?.[0] ?? 0, output_tokens: 1 };
    return [
      {
        type: 'message_start',
        message: { id: 'msg', type: 'message', role: 'assistant', content: [], usage: counted },
      },
      { type: 'ping' },
      ...[...(say ? [text] : []), ...uses].flatMap(([content_block, deltas], index) => [
        { type: 'content_block_start', index, content_block },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]),
    ];
  },
  closing: (stop_reason, usage) => [
    { type: 'message_delta', delta: { stop_reason, stop_sequence: null }, usage: { output_tokens: usage?.[1] ?? 0 } },
    { type: 'message_stop' },
  ],
};

const FORMATS = { '/v1/chat/completions': openai, '/v1/messages': anthropic };

async function play(format, step, body, response) {
  if (step.status) {
    response.writeHead(step.status, { 'content-type': 'application/json', ...step.headers });
    return response.end(JSON.stringify(format.error(step.type ?? 'api_error', step.message ?? 'Failed')));
  }
  const send = (events) => new Promise((sent) => response.write(events.map(format.frame).join(''), sent));
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  await send(format.opening(step));
  await step.until;
  if (step.cut === 'socket') return response.destroy();
  if (step.cut === 'error') await send([format.error('overloaded_error', 'Overloaded')]);
  if (!step.cut)
    await send(format.closing(format.reasons[step.finish ?? (step.use ? 'tools' : 'stop')], step.usage, body));
  response.end();
}

/**
 * A model provider on loopback that speaks both wire formats. Each request takes the next of `script`: a step, or a
 * function from the request to one. A step is a reply, `{ say, use: [[tool, args]], signed, finish, usage, until, cut }`,
 * or an error, `{ status, type, message, headers }`.
 */
export async function startMockProvider() {
  const mock = { script: [], requests: [] };
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => ({}));
    const format = FORMATS[request.url];
    const messages = body.messages ?? [];
    const seen = {
      at: Date.now(),
      headers: request.headers,
      body,
      text: JSON.stringify(body),
      tools: (body.tools ?? []).map((tool) => (tool.function ?? tool).name),
      results: format?.results(messages).map((text) => JSON.parse(text)),
      pictures: messages.flatMap(blocksOf).filter(({ type }) => type.startsWith('image')).length,
      closed: once(response, 'close'),
    };
    mock.requests.push(seen);
    const next = format ? (mock.script.shift() ?? { status: 400, message: 'The script has ended' }) : { status: 404 };
    const step = typeof next === 'function' ? await next(seen) : next;
    await play(format ?? openai, { usage: [1000, 50], ...step }, body, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(mock, {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    /** Starts afresh with these steps. */
    plays(...steps) {
      Object.assign(mock, { script: steps, requests: [] });
    },
    /** What `setTutor` needs to use this provider. */
    settings: (changes = {}) => ({
      ...{ on: true, kind: 'openai', url: mock.url, model: 'mock' },
      ...{ scopes: ['read', 'hint', 'propose'], speech: false, monthlyTokens: 10_000_000 },
      ...changes,
    }),
    close() {
      server.closeAllConnections();
      server.close();
    },
  });
}
