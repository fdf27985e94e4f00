import { once } from 'node:events';
import { shareCamera } from '@benchroom/api/testing';

export async function sockets({ teacher, student, classId, time, rewire, retype, newResistor }) {
  const { benchId, client } = student;
  const socket = await time('socket: connect', () => student.connect(classId));
  const call = (name, input = {}) => time(`socket: ${name}`, () => socket.emitWithAck(name, { benchId, ...input }));
  await rewire();
  await call('bench:open');
  const wiring = await time('socket: wiring room, first sync', () => student.enter(benchId, 'wiring'));
  const operation = { op: 'edit', commands: [newResistor()] };
  await Promise.all([
    time('socket: wiring room, an edit', () => new Promise((done) => wiring.doc.once('update', done))),
    call('bench:operate', { client, counter: ++student.counter, operation }),
  ]);

  const typist = await time('socket: code room, first sync', () => student.enter(benchId, 'code'));
  const reader = await teacher.enter(benchId, 'code');
  await time('socket: code room, a key', () => {
    typist.text().insert(0, ' ');
    return new Promise((done) => reader.doc.once('update', done));
  });
  await retype();
  await call('bench:test');

  const watcher = await teacher.connect(classId);
  await watcher.emitWithAck('bench:open', { benchId });
  await time('socket: bench:presence', () => {
    socket.emit('bench:presence', { benchId, presence: { cursor: { x: 1, y: 1 }, carrying: null } });
    return once(watcher, 'bench:presence');
  });
  await time('socket: class:watch', () => watcher.emitWithAck('class:watch', { classId }));
  const { viewId } = await time('socket: camera:on', () => shareCamera(socket, benchId));
  await time('REST: lookAtDesk', () => teacher.try('lookAtDesk', { benchId, viewId }));
  for (const user of [teacher, student]) user.close();
}
