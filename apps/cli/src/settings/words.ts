import { createWords } from '@benchroom/words';
import { inSystemLanguage } from '../language';
import en from './messages/en.json';
import tr from './messages/tr.json';

export const words = createWords({ en, tr });
export const say = inSystemLanguage(words);
export type Say = typeof say;
