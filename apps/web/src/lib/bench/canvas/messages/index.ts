import { capital as capitalIn } from '@benchroom/words';
import { language, translator } from '$lib/app';
import en from './en.json';
import tr from './tr.json';

export const t = translator({ en, tr });

/** A label as it stands at the start of a line. */
export const capital = (text: string) => capitalIn(text, language.locale);
