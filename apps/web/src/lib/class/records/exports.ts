import type { ClassInfo, Person } from '@benchroom/protocol';
import { download } from '$lib/app';
import { saveFile } from '$lib/bench/project/save-file';

export async function saveClass({ id, name }: ClassInfo): Promise<void> {
  saveFile(`${name}.benchroom`, await download('exportClass', { classId: id }));
}

export async function saveStudent(classId: string, { id, name }: Person): Promise<void> {
  saveFile(`${name}.zip`, await download('exportStudent', { classId, id }), 'application/zip');
}
