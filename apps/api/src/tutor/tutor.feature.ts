import type { Feature } from '../feature';
import { Asking } from './asking.service';
import { Conversations } from './conversations';
import { TutorKeys } from './keys';
import { TutorSetup } from './setup.service';
import { Spending } from './spending';
import { TutorController } from './tutor.controller';

export const tutor: Feature = {
  controllers: [TutorController],
  providers: [Asking, Conversations, Spending, TutorKeys, TutorSetup],
};
