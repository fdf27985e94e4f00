/** readline has no limit on a line's length, and takes U+2028 in what a student typed for a line's end. */
export async function* linesIn(chunks: AsyncIterable<Buffer>, longest: number): AsyncGenerator<string> {
  let [pieces, size] = [[] as Buffer[], 0];
  for await (let rest of chunks) {
    for (let end; (end = rest.indexOf('\n')) >= 0; rest = rest.subarray(end + 1)) {
      yield Buffer.concat([...pieces, rest.subarray(0, end)]).toString();
      [pieces, size] = [[], 0];
    }
    pieces.push(rest);
    if ((size += rest.length) > longest) throw new RangeError('The line is too long');
  }
  if (size > 0) yield Buffer.concat(pieces).toString();
}
