import { lessonData } from '../../../testing';

/** A class with an agent, and Ada at a bench that holds `commands`, by default the lesson's whole build. */
export async function sceneIn(school, { lessonId = 'breathing-lamp', commands = undefined, ...settings } = {}) {
  const room = await school.addClass({ lessonId, ...settings });
  // In this order, so that she is always Student 1.
  const [ada, agent] = [await room.addStudent('Ada Yılmaz'), await room.addAgent()];
  const { benchId } = ada;
  const build = commands ?? lessonData(lessonId).commands;
  if (build.length > 0) await ada.edit(benchId, ...build);
  return {
    room,
    ada,
    agent,
    benchId,
    /** Calls a tool on Ada's bench. */
    use: (name, args = {}) => agent.use(name, { bench_id: benchId, ...args }),
    state: (reader = ada) => reader.call('getBench', { benchId }),
    content: () => ada.call('getContent', { benchId }),
    openPage: async () => (await ada.connect(room.classId)).emitWithAck('bench:open', { benchId }),
    decide: ({ approval_id: seq }, approve = true, who = ada) => who.try('decideProposal', { benchId, seq, approve }),
    set: (changes) => room.teacher.call('updateClass', { classId: room.classId, ...changes }),
  };
}
