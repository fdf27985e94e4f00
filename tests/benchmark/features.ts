import { readdirSync } from 'node:fs';

/** Every file in `features` times one feature. */
export default async function features(only) {
  const wanted = (file) => (only ? file === `${only}.ts` : file.endsWith('.ts'));
  const files = readdirSync(new URL('features', import.meta.url)).filter(wanted);
  if (files.length === 0) throw new Error(`There is no "features/${only}".`);
  const measures = [];
  for (const file of files) measures.push(...(await (await import(`./features/${file}`)).default()));
  return { measures };
}
