import { acceptCompletion } from '@codemirror/autocomplete';
import { indentWithTab } from '@codemirror/commands';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';

/** Tab passes through the editor until someone clicks or types in it. Then it indents, and Escape frees it again. */
export const tabKey: Extension = [
  keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab]),
  EditorView.domEventObservers({
    focus: (_event, view) => view.setTabFocusMode(true),
    click: (_event, view) => view.setTabFocusMode(false),
    keydown: (event, view) => {
      if (event.key === 'Escape') view.setTabFocusMode(true);
      else if (event.key !== 'Tab' && event.key !== 'Shift') view.setTabFocusMode(false);
    },
  }),
];
