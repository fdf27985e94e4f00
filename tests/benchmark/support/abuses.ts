// What one hostile student does to the benchmark's own server, from a process of its own.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { User } from '../../../apps/api/src/testing/user';
import { codeSocket, eventSocket } from '../../../apps/api/src/testing/raw-sockets';

const LONGEST_MS = 90_000;
const agent = new Agent({ keepAlive: true });
let count = 0;

/** Does `work` over and over, `width` at a time, whatever comes of it. */
function repeat(width, work) {
  const lap = async () => {
    for (;;) await work(++count).catch(() => sleep(5));
  };
  for (let n = 0; n < width; n++) void lap();
}

const send = ({ url }, path, headers, body = undefined) =>
  new Promise((resolve, reject) => {
    const sent = request(url + path, { agent, headers, method: body ? 'POST' : 'GET' }, (reply) =>
      reply.resume().on('end', resolve),
    );
    sent.on('error', reject).end(body && JSON.stringify(body));
  });

/** Sends as fast as the socket takes it, and comes back when it is cut off. */
const pour =
  (open, frame, { reads = true } = {}) =>
  (user) =>
    repeat(2, async () => {
      await sleep(20);
      const socket = await Promise.race([open(user, user.classId), sleep(1000)]);
      if (!reads) socket.pause();
      while (socket.readyState === socket.OPEN) {
        for (let n = 0; n < 100 && socket.bufferedAmount < 2 ** 20; n++) socket.send(frame(user, ++count));
        await sleep(1);
      }
    });

const hold =
  (text) =>
  ({ url, ...user }) =>
    repeat(4500, async (n) => {
      await sleep(n % 1000);
      await once(
        connect(new URL(url).port, '127.0.0.1')
          .resume()
          .on('connect', function () {
            this.write(text(user));
          }),
        'close',
      );
    });

const event = (name, payload) => `421${JSON.stringify([name, payload])}`;
const doubling = (levels, seed) =>
  [`#define B0 ${seed}`, ...Array.from({ length: levels }, (_, n) => `#define B${n + 1} B${n} B${n}`), ''].join('\n');
const MAIN = '\nvoid setup() {}\nvoid loop() {}';

/** Eight benches with the program, each changed a little and tested again and again. */
const bomb =
  (code, language = 'arduino') =>
  (user) =>
    repeat(8, async (n) => {
      const [name, comment] = language === 'arduino' ? ['sketch.ino', '//'] : ['main.py', '#'];
      const { benchId } = await (user.benches[n % 8] ??= user.call('createBench', {
        classId: user.classId,
        title: 'Bomb',
        language,
      }));
      const { bench } = await user.call('getContent', { benchId });
      await user.operate(benchId, { op: 'import', bench, files: { [name]: `${code}\n${comment} ${n}` } });
      await user.call('runTest', { benchId });
    });

const LEDS = Array.from({ length: 590 }, (_, n) => ({
  do: 'place_part',
  part: `l${n}`,
  type: 'wokwi-led',
  x: 48 * (n % 30),
  y: 600 + 96 * Math.floor(n / 30),
}));
const MOVES = (n) =>
  Array.from({ length: 50 }, (_, at) => ({ do: 'move_part', part: `l${at}`, x: 48 * at, y: -96 * (2 + (n % 9)) }));

export const ABUSES = {
  nothing: () => {},
  'REST flood': (user) => repeat(50, () => send(user, `/api/benches/${user.benchId}`, user.headers)),
  'made-up cookies': (user) => repeat(50, (n) => send(user, '/api/me', { cookie: `benchroom.student=${n}` })),
  'made-up passwords': (user) =>
    repeat(50, (n) => send(user, '/api/sign-in', {}, { email: `a${n}@example.org`, password: 'a guess' })),
  'event flood': pour(eventSocket, ({ benchId }) => event('bench:open', { benchId })),
  'presence flood': pour(eventSocket, ({ benchId }) =>
    event('bench:presence', { benchId, presence: { cursor: null, carrying: null } }),
  ),
  'Yjs flood': pour(codeSocket, () => Buffer.from([0, 2, 2, 0, 0])),
  'corrupt frames': pour(codeSocket, () => Buffer.alloc(2 ** 20, 255)),
  'slow reader': pour(codeSocket, () => Buffer.from([0, 0, 1, 0]), { reads: false }),
  'sockets that never sign in': ({ url, classId }) =>
    repeat(500, async () => once(await eventSocket(new User(url), classId, { greet: false }), 'close')),
  'half-sent requests': hold(() => 'POST /api/join HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-'),
  'edits of a full bench': async (user) => {
    for (let at = 0; at < LEDS.length; at += 50) await user.edit(user.benchId, ...LEDS.slice(at, at + 50));
    repeat(4, async (n) => {
      await user.edit(user.benchId, ...MOVES(n));
      await user.call('getBench', { benchId: user.benchId });
    });
  },
  'a sketch of 199,000 brackets': bomb('('.repeat(199_000)),
  'endless output': bomb('void setup() { Serial.begin(2000000); }\nvoid loop() { Serial.println(micros()); }'),
  'endless Python': bomb('while True:\n  print(sum(range(999)))', 'python'),
  'huge array': bomb(`${doubling(40, '1,')}int a[] = {B40};${MAIN}`),
  'include bomb': bomb(`#include __FILE__\n#include __FILE__${MAIN}`),
  'template bomb': bomb(
    `template <int N, class T> struct A { A<N - 1, A<N - 1, T>*> a; A<N - 1, A<N - 1, T>&> b; };\ntemplate <class T> struct A<0, T> {};\nA<40, int> a;${MAIN}`,
  ),
  'macro bomb': bomb(`${doubling(60, '')}B60${MAIN}`),
  joins: (user) =>
    repeat(50, (n) =>
      send(user, n % 2 ? '/api/join' : '/api/join/ask', {}, { classCode: user.classCode, name: `Nobody ${n}` }),
    ),
};

/** Resolves once the abuse has begun, with the function that ends it and tells how many tries it made. */
export async function startAbuse(order) {
  const child = fork(new URL(import.meta.url));
  child.send(order);
  await once(child, 'message');
  return async () => {
    child.send('stop');
    return (await once(child, 'message'))[0];
  };
}

process.on('message', async (order) => {
  if (order === 'stop') return process.send(count, () => process.exit());
  setTimeout(() => process.exit(), LONGEST_MS);
  const { kind, url, classId, classCode } = order;
  const user = Object.assign(new User(url), { classId, classCode, benches: [] });
  await user.call('join', { classCode, name: kind });
  Object.assign(user, await user.call('createBench', { classId, title: 'Free' }));
  await ABUSES[kind](user);
  process.send('begun');
});
