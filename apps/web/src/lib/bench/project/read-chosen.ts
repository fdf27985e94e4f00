import type { Project } from '@benchroom/circuit/wokwi';
import { LIMITS, lineSchema } from '@benchroom/protocol';
import { language } from '$lib/app';
import { t } from './messages';

export type Chosen = { project: Project; title: string; notes: string[] } | { problem: string };

/** Reads the files that a person picked, in the browser: nothing is sent until they have seen what was found. */
export async function readChosen(files: File[]): Promise<Chosen> {
  const wokwi = await import('@benchroom/circuit/wokwi').catch(() => undefined);
  if (!wokwi) return { problem: t('unreadable') };

  const sources = files.map((file) => ({
    path: file.webkitRelativePath || file.name,
    size: file.size,
    read: async () => new Uint8Array(await file.arrayBuffer()),
  }));
  try {
    const project = await wokwi.loadProject(sources);
    const notes = project.notes.map((note) => wokwi.describeNote(note, language.locale));
    return { project, title: titleOf(sources[0]?.path ?? ''), notes };
  } catch (error) {
    return { problem: error instanceof wokwi.ProjectError ? error.describe(language.locale) : t('unreadable') };
  }
}

/** The name of the folder or zip. Loose files have none. */
function titleOf(path: string): string {
  const name = /^[^/]+(?=\/|\.zip$)/i.exec(path)?.[0];
  return lineSchema(LIMITS.text.title).safeParse(name).data ?? t('untitled');
}
