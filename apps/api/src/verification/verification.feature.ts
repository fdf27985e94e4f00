import type { Feature } from '../feature';
import { Compiler } from './compiler';
import { CompilerController } from './compiler.controller';
import { Judges } from './judges';
import { Pools } from './pools';
import { Verdicts } from './verdicts';
import { VerificationController } from './verification.controller';
import { WiringChecks } from './wiring-checks';

export const verification: Feature = {
  controllers: [CompilerController, VerificationController],
  providers: [Compiler, Judges, Pools, Verdicts, WiringChecks],
};
