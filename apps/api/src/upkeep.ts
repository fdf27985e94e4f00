// For commands that look after a school's data. They start sooner without the server's own modules.
export { readRange } from './access/proxies';
export { resetPassword } from './accounts/passwords/reset-password';
export { BackupError } from './backups/backup-error';
export { keptBackups } from './backups/kept';
export { restoreBackup } from './backups/restore-backup';
export { takeBackup } from './backups/take-backup';
export { LOG_LEVELS, type LogLevel } from './log';
export type { Settings } from './settings';
export { StartError } from './starting/start-error';
export { hasEmbedded } from './storage/embedded';
