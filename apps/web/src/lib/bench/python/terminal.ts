import { FitAddon } from '@xterm/addon-fit';
import { Terminal } from '@xterm/xterm';
import '@xterm/xterm/css/xterm.css';
import type { Repl } from './repl.svelte';
import { type Place, placeIn } from './transcript';

const FONT = "14px 'JetBrains Mono Variable'";
/** Past this much, the terminal is behind the board, and skips ahead. */
const MOST_UNDRAWN = 500_000;

/** A terminal is dark in both themes, since programs choose their colours for a dark one. */
const THEME = {
  background: '#111a1d',
  foreground: '#edf3f1',
  cursor: '#5fd6c6',
  selectionBackground: '#2a9486',
  red: '#ff9d92',
  green: '#7bdc9a',
  yellow: '#ffcb66',
  blue: '#93c2ff',
  magenta: '#c6adff',
  cyan: '#5fd6c6',
};

interface Options {
  label: string;
  describedBy: string;
  canOpen(file: string): boolean;
  open(place: Place): void;
}

/** As in the editor, Tab passes through until someone clicks or types. Then it completes, and Escape frees it again. */
function takeKeys(terminal: Terminal, parent: HTMLElement): void {
  let keepsTab = false;
  parent.addEventListener('focusout', () => (keepsTab = false));
  parent.addEventListener('click', () => (keepsTab = true));
  terminal.attachCustomKeyEventHandler(({ type, key, ctrlKey, shiftKey }) => {
    if (key === 'Tab') return keepsTab && !shiftKey;
    if (type === 'keydown' && key !== 'Shift') keepsTab = key !== 'Escape';
    const isClipboard = ctrlKey && (key === 'v' || (key === 'c' && terminal.hasSelection()));
    return key !== 'Escape' && !isClipboard;
  });
}

function linkTracebacks(terminal: Terminal, { canOpen, open }: Options): void {
  terminal.registerLinkProvider({
    provideLinks(y, give) {
      const text = terminal.buffer.active.getLine(y - 1)?.translateToString(true) ?? '';
      const place = placeIn(text);
      if (!place || !canOpen(place.file)) return give(undefined);
      const range = { start: { x: place.from + 1, y }, end: { x: place.to, y } };
      give([{ text, range, activate: () => open(place) }]);
    },
  });
}

/** Shows the REPL in `parent`. Returns the function that takes it away. */
export function mountTerminal(parent: HTMLElement, repl: Repl, options: Options): () => void {
  Terminal.strings.promptLabel = options.label;
  const terminal = new Terminal({
    theme: THEME,
    fontSize: 14,
    fontFamily: 'ui-monospace, monospace',
    lineHeight: 1.15,
    convertEol: true,
    minimumContrastRatio: 4.5,
    scrollback: 2000,
    // A program's output may be another person's, so its hyperlinks lead nowhere.
    linkHandler: { activate() {} },
  });
  const fit = new FitAddon();
  terminal.loadAddon(fit);
  terminal.open(parent);
  terminal.textarea?.setAttribute('aria-describedby', options.describedBy);
  takeKeys(terminal, parent);
  linkTracebacks(terminal, options);
  fit.fit();

  let undrawn = 0;
  const write = (text: string) => {
    if (undrawn > MOST_UNDRAWN) return;
    undrawn += text.length;
    terminal.write(text, () => (undrawn -= text.length));
  };
  // Old output may ask the terminal questions, which must not be answered twice.
  terminal.write(repl.transcript, () => terminal.onData((keys) => repl.board?.type(keys)));
  const stopListening = repl.listen(write);
  const resizing = new ResizeObserver(() => parent.clientHeight > 0 && fit.fit());
  resizing.observe(parent);
  // Cells are measured when the font is set, so it must have loaded.
  void Promise.allSettled([document.fonts.load(FONT)]).then(() => {
    if (!parent.isConnected) return;
    terminal.options.fontFamily = getComputedStyle(parent).getPropertyValue('--font-mono');
    fit.fit();
  });
  return () => {
    resizing.disconnect();
    stopListening();
    terminal.dispose();
  };
}
