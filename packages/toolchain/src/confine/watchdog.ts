import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { execute } from '../execute';
import { childrenOf } from '../folders';

const WINDOWS = process.platform === 'win32';
const SYSTEM32 = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32');

/** One line for each process: its id, its parent's, and its memory in KiB. */
function listProcesses() {
  if (!WINDOWS) return execute('/bin/ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'rss=']);
  const script =
    'Get-CimInstance Win32_Process | % { ($_.ProcessId, $_.ParentProcessId, $_.PageFileUsage) -join [char]32 }';
  const powershell = join(SYSTEM32, 'WindowsPowerShell/v1.0/powershell.exe');
  return execute(powershell, ['-NoProfile', '-NonInteractive', '-Command', script], { windowsHide: true });
}

/** 0 where a school's policy forbids listing processes: a class must not stop for that. */
export async function memoryOfTree(pid: number): Promise<number> {
  const { stdout } = await listProcesses().catch(() => ({ stdout: '' }));
  const lines = stdout.trim().split('\n');
  const processes = lines.map((line) => line.trim().split(/\s+/).map(Number));
  const tree = new Set([pid]);
  let bytes = 0;
  for (const member of tree) {
    for (const [id = 0, parent, kibibytes = 0] of processes) {
      if (parent === member) tree.add(id);
      if (id === member) bytes += kibibytes * 1024;
    }
  }
  return bytes;
}

export async function sizeOfFolder(folder: string): Promise<number> {
  // The compiler removes its temporary files as it goes.
  const files = await Promise.allSettled(childrenOf(folder).map((path) => stat(path)));
  return files.reduce((sum, file) => sum + (file.status === 'fulfilled' ? file.value.size : 0), 0);
}

/** Ends a process that leads its own group, and all that it started. It may have just ended by itself. */
export async function killTree(pid: number): Promise<void> {
  try {
    if (WINDOWS) await execute(join(SYSTEM32, 'taskkill.exe'), ['/pid', `${pid}`, '/t', '/f'], { windowsHide: true });
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // Nothing is left to end.
  }
}
