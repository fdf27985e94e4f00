import type { Dashboard } from '@benchroom/protocol';
import { createContext } from 'svelte';

/** What every section of the class page can read. It stays live, and the section is made anew for another class. */
export interface ClassPage {
  readonly classId: string;
  readonly dashboard: Dashboard;
  /** The class is archived, so nothing in it can be changed. */
  readonly locked: boolean;
}

export const [useClass, provideClass] = createContext<ClassPage>();
