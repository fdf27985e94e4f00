import { describeStatus, Toolchain } from '@benchroom/toolchain';
import type { Settings } from '../settings';
import { type Finding, found } from './finding';

/** It needs the core and a bundled library. */
const SKETCH = `#include <Servo.h>
Servo servo;
void setup() { Serial.begin(9600); servo.attach(9); }
void loop() { servo.write(analogRead(A0) / 6); }
`;

/** Two checks from one real build. */
export function checkCompiler({ dataFolder, toolchain }: Settings) {
  let trial: ReturnType<Toolchain['trial']> | undefined;
  const tried = () => (trial ??= new Toolchain({ dataFolder, ...toolchain }).trial({ 'sketch.ino': SKETCH }));
  return {
    compiler: async (): Promise<Finding> => {
      const { status, build } = await tried();
      if (status.state === 'missing' && status.cause === 'not-found') return found('warning', 'compiler.absent');
      if (status.state !== 'ready') return { state: 'failed', in: (locale) => describeStatus(status, locale) };
      if (build?.ok) return found('ok', 'compiler.ok', { version: status.version });
      return found('failed', 'compiler.fails', { cause: build?.diagnostics[0]?.text ?? '' });
    },
    sandbox: async (): Promise<Finding> => {
      const { status } = await tried();
      if (status.state !== 'ready') return found('skipped', 'sandbox.unknown');
      if (status.sandboxed) return found('ok', 'sandbox.ok');
      return process.platform === 'linux' ? found('warning', 'sandbox.absent') : found('skipped', 'sandbox.none');
    },
  };
}
