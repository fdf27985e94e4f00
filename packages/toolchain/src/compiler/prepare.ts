import { buildSketch } from '../build/sketch-build';
import { Prebuilt } from '../build/prebuilt';
import { type Confinement, systemConfinements } from '../confine/confinement';
import { type Supervisor } from '../confine/supervise';
import { type Catalog } from '../libraries/catalog';
import { type Progress } from '../status';
import { inspect, type Installation } from './installation';

export interface Preparation {
  prebuiltFolder: string;
  sandbox: boolean;
  supervisor: Supervisor;
  catalog: Catalog;
  onProgress: Progress;
}

const TRIAL = [{ name: 'sketch.ino', text: 'void setup() {}\nvoid loop() {}\n' }];

/** The first result of `attempt` that does not throw; else the last error. */
export async function firstThatWorks<Choice, Result>(
  choices: Choice[],
  attempt: (choice: Choice) => Promise<Result>,
  failure: unknown,
): Promise<Result> {
  for (const choice of choices) {
    try {
      return await attempt(choice);
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

/** Prebuilds the core, under the strongest confinement in which a sketch really builds. */
export async function prepareInstallation(installation: Installation, preparation: Preparation): Promise<Prebuilt> {
  const { prebuiltFolder, sandbox, supervisor, catalog, onProgress } = preparation;
  const compiler = await inspect(installation, supervisor);
  const confinements = [...(sandbox ? await systemConfinements(compiler) : []), { compiler }];
  const attempt = async (confinement: Confinement) => {
    const prebuilt = new Prebuilt(prebuiltFolder, confinement);
    await prebuilt.core((fraction) => onProgress('prebuilding', fraction));
    const { ok, diagnostics } = await buildSketch(TRIAL, prebuilt, catalog);
    if (!ok) throw new Error(`An empty sketch does not build: ${diagnostics[0]?.text}`);
    return prebuilt;
  };
  return firstThatWorks(confinements, attempt, undefined);
}
