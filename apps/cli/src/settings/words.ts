import { createWords, type Values } from '@benchroom/words';
import { systemLocale } from '../language';
import en from './messages/en.json';
import tr from './messages/tr.json';

export type Say = (key: keyof typeof en, values?: Values) => string;
export const words = createWords({ en, tr });
export const say: Say = (key, values) => words(systemLocale, key, values);
