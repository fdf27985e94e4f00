import { language, translator } from '$lib/app';
import en from './en.json';
import helpEn from './help.en.json';
import helpTr from './help.tr.json';
import phrasesEn from './phrases.en.json';
import phrasesTr from './phrases.tr.json';
import pythonEn from './python-help.en.json';
import pythonTr from './python-help.tr.json';
import tr from './tr.json';

export const t = translator({ en, tr });
export const helpFor = translator({ en: helpEn, tr: helpTr });
export const pythonHelpFor = translator({ en: pythonEn, tr: pythonTr });

/** CodeMirror's own words, which it looks up by their English. */
export const phrases = () => ({ en: phrasesEn, tr: phrasesTr })[language.locale];
