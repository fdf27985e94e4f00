import type { Component } from 'svelte';
import type { OpenBench } from './open-bench.svelte';

/** The parts of the page that its first screen can do without. */
export const PANELS = {
  code: () => import('$lib/bench/editor/CodeEditor.svelte'),
  monitor: () => import('$lib/bench/live/Monitor.svelte'),
  board: () => import('$lib/bench/desk/BoardPanel.svelte'),
  camera: () => import('$lib/bench/camera/CameraPanel.svelte'),
  tutor: () => import('$lib/tutor/bench/TutorPanel.svelte'),
  connections: () => import('$lib/bench/canvas/ConnectionList.svelte'),
  notes: () => import('$lib/bench/notes/NotesPanel.svelte'),
  activity: () => import('./ActivityLog.svelte'),
  controls: () => import('$lib/bench/live/Controls.svelte'),
};

export const DIALOGS = {
  agents: () => import('$lib/agents/bench/AgentsDialog.svelte'),
  share: () => import('./dialogs/ShareDialog.svelte'),
  help: () => import('./dialogs/HelpDialog.svelte'),
  'start-over': () => import('./dialogs/StartOverDialog.svelte'),
  picture: () => import('./dialogs/PictureDialog.svelte'),
  checks: () => import('./dialogs/ChecksDialog.svelte'),
  'hand-in': () => import('$lib/class/marks/HandInDialog.svelte'),
  import: () => import('./dialogs/ImportHereDialog.svelte'),
  finished: () => import('./dialogs/FinishedDialog.svelte'),
} satisfies Record<string, () => Promise<{ default: Component<{ onclose: () => void }> }>>;

/**
 * Fetches them ahead of need, since a browser never tries a failed import again. They go one at a time, so that they
 * leave room for edits, and a connection that drops takes only one with it.
 */
export async function fetchPieces(bench: OpenBench, stop: AbortSignal): Promise<void> {
  const pieces = [
    PANELS.code,
    () => import('@benchroom/circuit/wokwi'),
    ...(bench.language === 'python' ? [() => import('$lib/bench/python/SimulatedTool.svelte')] : []),
    ...Object.values(PANELS),
    ...Object.values(DIALOGS),
  ];
  for (const piece of pieces) if (!stop.aborted) await piece();
}
