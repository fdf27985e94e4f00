/* eslint-disable no-control-regex -- a terminal's commands are control characters */

const COMMAND = /\x1b\[(\d*)[\d;?]*([@-~])|[\x00-\x08\x0b-\x1f]/g;
const FRAME = /File "\/?([^"]+)", line (\d+)/;
const TRACEBACK = /Traceback \(most recent call last\):\r*\n(?: {2}.*\r*\n)+(.*)\r*\n/g;

export interface Place {
  file: string;
  line: number;
}

function lineAsShown(sent: string): string {
  let [text, cursor, read] = ['', 0, 0];
  const write = (end: number) => {
    const part = sent.slice(read, end);
    text = text.slice(0, cursor) + part + text.slice(cursor + part.length);
    cursor += part.length;
  };
  for (const { 0: command, 1: count, 2: letter, index } of sent.matchAll(COMMAND)) {
    write(index);
    read = index + command.length;
    if (command === '\r') cursor = 0;
    if (command === '\b' || letter === 'D') cursor = Math.max(0, cursor - Number(count || 1));
    if (letter === 'K') text = text.slice(0, cursor);
  }
  write(sent.length);
  return text;
}

/** What a terminal would show, without colour and with each line as it was last edited. */
export const plainText = (sent: string) => sent.split('\n').map(lineAsShown).join('\n');

/** A cut may fall inside an emoji. */
export const wellFormed = (text: string) => text.replace(/\p{Surrogate}/gu, '');

export const inRed = (text: string) => `\x1b[31m${text}\x1b[39m`;

/** Outside the raw REPL, a board sends errors like any other output. */
export const withRedTracebacks = (text: string) => text.replace(TRACEBACK, inRed);

/** The place that one line of a traceback names, and where in that line it says so. */
export function placeIn(line: string): (Place & { from: number; to: number }) | undefined {
  const match = FRAME.exec(line);
  if (!match?.[1]) return;
  return { file: match[1], line: Number(match[2]), from: match.index, to: match.index + match[0].length };
}

/** The error that the transcript ends with, at its deepest place among `files`. Stopping a program is no error. */
export function lastError(plain: string, files: object): (Place & { error: string }) | undefined {
  const last = [...plain.matchAll(TRACEBACK)].at(-1);
  const error = last?.[1];
  if (!error || error.startsWith('KeyboardInterrupt')) return;
  // A banner of two lines and a prompt may follow.
  if (plain.slice(last.index + last[0].length).split('\n').length > 4) return;
  const places = last[0].split('\n').map(placeIn);
  const place = places.findLast((each) => each && Object.hasOwn(files, each.file));
  return place && { file: place.file, line: place.line, error };
}
