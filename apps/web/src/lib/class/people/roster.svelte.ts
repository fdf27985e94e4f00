import type { Student } from '@benchroom/protocol';
import { nameOrder } from '@benchroom/words';
import { call, language, Resource } from '$lib/app';
import { useClass } from '$lib/class/teach/class-page';

/** The class's students by name. It is fetched again when someone joins, or another teacher changes it. */
export function useRoster(): Resource<Student[]> {
  const here = useClass();
  const seen = $derived(
    here.dashboard.tiles.map(({ student, state }) => [student.id, student.name, state === 'not_joined']).join(),
  );
  return new Resource(async () => {
    void seen;
    const { students } = await call('listStudents', { classId: here.classId });
    const compare = nameOrder(language.locale);
    return students.sort((a, b) => compare(a.person.name, b.person.name));
  });
}

export const asOptions = (students: Student[]) =>
  students.map(({ person }) => ({ value: person.id, label: person.name }));
