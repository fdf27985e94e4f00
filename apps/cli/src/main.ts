#!/usr/bin/env node
import { Command } from 'commander';
import { backupCommand, restoreCommand } from './backups/commands';
import { check } from './check';
import { doctorCommand } from './doctor/command';
import { say } from './language';
import { lessonsCommand } from './lessons/command';
import { librariesCommand } from './libraries/command';
import { resetPasswordCommand } from './reset-password/command';
import { run } from './run';
import { serveCommand } from './serve/command';

// Each command loads what it needs only when it runs, so that the others start quickly.
const program = new Command('benchroom').description(say('about'));

program.addCommand(serveCommand);
program.addCommand(doctorCommand);
program.addCommand(backupCommand);
program.addCommand(restoreCommand);
program.addCommand(resetPasswordCommand);
program.addCommand(librariesCommand);
program.addCommand(check);
program.addCommand(run);
program.addCommand(lessonsCommand);

await program.parseAsync();
