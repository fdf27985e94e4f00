import type { Feature } from '../feature';
import { Database } from '../storage/database';
import { AccountNames } from './account-names';
import { AccountsController } from './accounts.controller';
import { ClassCodes } from './class-codes';
import { Identities } from './identities';
import { JoinController } from './join.controller';
import { PasswordsService } from './passwords/passwords.service';
import { ReadmissionsService } from './readmissions.service';
import { Sessions } from './sessions';
import { StudentsService } from './students.service';
import { createTeacherAuth, TEACHER_AUTH } from './teacher-auth';
import { TeachersService } from './teachers.service';

export const accounts: Feature = {
  controllers: [AccountsController, JoinController],
  providers: [
    AccountNames,
    ClassCodes,
    Identities,
    PasswordsService,
    ReadmissionsService,
    Sessions,
    StudentsService,
    TeachersService,
    { provide: TEACHER_AUTH, useFactory: createTeacherAuth, inject: [Database] },
  ],
};
