import { translator } from '$lib/app';
import en from './en.json';
import tr from './tr.json';

export const t = translator({ en, tr });
