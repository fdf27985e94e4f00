export { default as AccountMenu } from './AccountMenu.svelte';
export { default as Gate } from './Gate.svelte';
export { default as NotMe } from './NotMe.svelte';
export { default as PersonalCode } from './PersonalCode.svelte';
export { welcome } from './session';
