import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { newWhereabouts, PASSWORD, User } from '@benchroom/api/testing';
import { serve } from '../../browser/support/serve';
import { Copy, inLanes, until } from './play';
import { connectEvents, enterRoom, Sockets } from './wire';
import { LESSON, Work } from './work';

const CLASS_SIZE = 25;

/** Encodes a student's edits as their page does. */
function encoderOf({ benchId }, events) {
  const client = randomUUID();
  let counter = 0;
  return ({ command }) =>
    events.encode('bench:operate', {
      benchId,
      client,
      counter: ++counter,
      operation: { op: 'edit', commands: [command] },
    });
}

/** The built `benchroom serve`, with classes of students who have each built the lamp and worked on it for a while. */
export async function openSchool(size, postgres) {
  const { dataFolder, databaseUrl, remove } = await newWhereabouts(postgres);
  const sockets = new Sockets();
  const [classes, students] = [[], []];
  let server, teacher;
  process.once('exit', () => void server?.stop('SIGKILL'));

  async function start() {
    server = await serve(dataFolder, server?.port, { databaseUrl });
    await until(() => server.printed().includes('compiler is ready'), 'the compiler');
  }

  /** Without a chance to save anything more. */
  async function kill() {
    sockets.close();
    await server?.stop('SIGKILL');
  }

  async function enrol(number) {
    const { id: classId, code } = classes[Math.floor(number / CLASS_SIZE)];
    const user = new User(server.url);
    await user.call('join', { classCode: code, name: `Student ${number}` });
    const { benchId } = await user.call('openLesson', { classId, lessonId: LESSON.lesson.id });
    const student = { user, classId, benchId, work: new Work(number) };
    await user.edit(benchId, ...student.work.build);
    const events = await connectEvents(sockets, user, classId);
    for (const frame of student.work.past().map(encoderOf(student, events))) await events.send(frame);
    students[number] = student;
  }

  /** With `whole`, all that a page opens. Otherwise the wiring alone, so no verdict is asked for. */
  async function openPage(user, { classId, benchId }, { whole, edits, copy }) {
    const state = await user.call('getBench', { benchId });
    const events = whole || edits ? await connectEvents(sockets, user, classId) : undefined;
    await enterRoom(sockets, user, state, 'wiring', copy);
    if (whole) await Promise.all([events.call('bench:open', { benchId }), enterRoom(sockets, user, state, 'code')]);
    return events;
  }

  return {
    students,
    get server() {
      return server;
    },
    async fill() {
      await start();
      teacher = new User(server.url);
      const token = /\/setup#(\S+)/.exec(server.printed())[1];
      await teacher.call('setUp', { token, name: 'Teacher', email: 'teacher@example.org', password: PASSWORD });
      while (classes.length * CLASS_SIZE < size)
        classes.push(await teacher.call('createClass', { name: 'Class', lessonId: LESSON.lesson.id }));
      await inLanes([...Array(size).keys()], enrol, 40);
    },
    /** Each student lets a classmate watch. */
    shareBenches: () =>
      inLanes(students, async (student) => {
        const classmates = students.filter(({ classId }) => classId === student.classId);
        student.watcher = classmates.at(classmates.indexOf(student) - 1).user;
        const { token } = await student.user.call('createShare', { benchId: student.benchId, role: 'viewer' });
        await student.watcher.call('redeemShare', { token });
      }),
    async restart() {
      await kill();
      await start();
    },
    /** Opens a student's page and their watcher's. Without a watcher, the copy is the student's own. */
    async seat(student, whole) {
      const [{ user, watcher, work }, copy] = [student, new Copy()];
      const events = await openPage(user, student, { whole, edits: true, copy: watcher ? undefined : copy });
      if (watcher) await openPage(watcher, student, { whole, copy });
      const send = async (frame) => (student.seq = (await events.send(frame)).seq);
      const isJudged = () => events.latest('bench:state')?.verdict.revision === student.seq;
      return { work, copy, encode: encoderOf(student, events), send, isJudged };
    },
    async openDashboards() {
      const dashboards = [];
      await inLanes(classes, async ({ id: classId }) => {
        const events = await connectEvents(sockets, teacher, classId);
        await events.call('class:watch', { classId });
        dashboards.push(events);
      });
      return dashboards;
    },
    /** Kills the server. The next one must have every bench as its student left it, with each edit once. */
    async checkStored() {
      await this.restart();
      await inLanes(students, async ({ user, benchId, work }) => {
        assert.deepEqual((await user.call('getContent', { benchId })).bench, work.bench);
        assert.equal((await user.call('getBench', { benchId })).revision, work.made + 1);
      });
    },
    close: () => kill().finally(remove),
  };
}
