export { downloadProject } from './download';
export { default as ImportDialog } from './ImportDialog.svelte';
